import { ActionForm, Dialog, Segmented, TextDialog, TextField } from "@pi-workbench/ui-kit";
import { type ReactElement, useId, useRef, useState } from "react";
import { type MachineState, SSH_DESTINATION } from "../../shared/machines-table.ts";
import { localClient } from "../connection/host.ts";
import { HERE } from "../connection/names.ts";
import { useCallOn } from "../connection/use-call.ts";
import { navigate } from "../shell/navigation.ts";
import { askToConfirm, closeDialog, showDialog } from "../shell/overlays.tsx";
import { words } from "./words.ts";

function AddDialog(): ReactElement {
  const w = words();
  const [how, setHow] = useState<"ssh" | "command">("ssh");
  const [address, setAddress] = useState("");
  const [name, setName] = useState("");
  const { value: hosts = [] } = useCallOn(HERE, "machines.sshHosts", {});
  const field = useRef<HTMLInputElement>(null);
  const hostList = useId();
  const bySsh = how === "ssh";
  async function add(): Promise<void> {
    if (bySsh && !SSH_DESTINATION.test(address.trim())) throw new Error(w.badDestination);
    await localClient.call("machines.add", { name, route: bySsh ? { ssh: address } : { command: address } });
    navigate({ view: "settings", section: "machines" });
  }
  return (
    <Dialog title={w.add} description={w.about} initialFocus={field} onClose={closeDialog}>
      <ActionForm submitLabel={w.addButton} complete={address.trim() !== ""} onSubmit={add}>
        <Segmented
          label={w.how}
          value={how}
          choices={[
            { value: "ssh", name: w.bySsh },
            { value: "command", name: w.byCommand },
          ]}
          onChange={setHow}
        />
        <TextField
          ref={field}
          label={bySsh ? w.destination : w.command}
          hint={bySsh ? w.destinationHint : w.commandHint}
          placeholder={bySsh ? "me@devbox" : "docker exec -i dev pi-workbench host --stdio"}
          list={bySsh ? hostList : undefined}
          value={address}
          onChange={setAddress}
        />
        <datalist id={hostList}>
          {hosts.map((host) => (
            <option key={host} value={host} />
          ))}
        </datalist>
        <TextField label={w.name} maxLength={100} value={name} onChange={setName} />
      </ActionForm>
    </Dialog>
  );
}

export const askForMachine = (): void => showDialog(<AddDialog />);

export function askForName({ id, name }: MachineState): void {
  showDialog(
    <TextDialog
      title={words().rename}
      initialText={name}
      submitLabel={words().save}
      onSubmit={(next) => localClient.call("machines.rename", { id, name: next })}
      onClose={closeDialog}
    />,
  );
}

export function confirmRemoval({ id, name }: MachineState): void {
  const w = words();
  askToConfirm({
    title: w.removeTitle(name),
    description: w.removeText,
    submitLabel: w.remove,
    onSubmit: () => localClient.call("machines.remove", { id }),
  });
}

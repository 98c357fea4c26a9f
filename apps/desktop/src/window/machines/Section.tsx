import { ActionMenu, Banner, Button } from "@pi-workbench/ui-kit";
import { SettingRow, SettingsGroup } from "@pi-workbench/ui-kit/settings";
import type { ReactElement, ReactNode } from "react";
import type { LinkState, MachineState } from "../../shared/machines-table.ts";
import { asMenuAction } from "../commands/command.ts";
import { chooseProjectOn } from "../setup/FolderDialog.tsx";
import { attempt } from "../shell/overlays.tsx";
import { addMachine, commandsOf } from "./commands.tsx";
import { useMachines } from "./machines.ts";
import { LinkLabel, Remedies } from "./status.tsx";
import { words } from "./words.ts";

function detailsOf(link: LinkState): ReactNode {
  const w = words();
  if (link.state === "installing") return <progress aria-label={w.states.installing} value={link.fraction} />;
  return (
    link.state === "offline" && (
      <Banner level="warning" title={w.failures[link.failure]}>
        {link.detail}
      </Banner>
    )
  );
}

function MachineRow({ machine }: { machine: MachineState }): ReactElement {
  const w = words();
  const { id, name, address, link } = machine;
  return (
    <SettingRow label={name} hint={name !== address && address} details={detailsOf(link)}>
      <LinkLabel machine={machine} />
      <Remedies machine={machine} />
      {link.state === "online" && <Button onClick={() => chooseProjectOn(id)}>{w.openFolder(name)}</Button>}
      <ActionMenu label={w.actions} actions={() => commandsOf(machine).map(asMenuAction)} />
    </SettingRow>
  );
}

export function Section(): ReactElement {
  const w = words();
  const { machines, problem } = useMachines();
  return (
    <>
      {problem && <Banner level="error">{problem}</Banner>}
      <SettingsGroup
        title={w.machines}
        description={w.about}
        empty={w.none}
        actions={<Button onClick={() => attempt(addMachine())}>{w.add}</Button>}
      >
        {machines.map((machine) => (
          <MachineRow key={machine.id} machine={machine} />
        ))}
      </SettingsGroup>
    </>
  );
}

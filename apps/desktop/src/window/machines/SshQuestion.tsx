import { Button, Dialog, Form, TextField } from "@pi-workbench/ui-kit";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import type { MachineState, SshPrompt } from "../../shared/machines-table.ts";
import { localClient } from "../connection/host.ts";
import { attempt } from "../shell/overlays.tsx";
import { useMachines } from "./machines.ts";
import { words } from "./words.ts";

function Question({ machine, prompt }: { machine: MachineState; prompt: SshPrompt }): ReactElement {
  const w = words();
  const [secret, setSecret] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const cancel = useRef<HTMLButtonElement>(null);
  const { id: promptId, kind, text } = prompt;
  const reply = (answer: string | null): void =>
    attempt(localClient.call("machines.answer", { id: machine.id, promptId, answer }));
  return (
    <Dialog title={w.asks(machine.name)} initialFocus={kind === "secret" ? field : cancel} onClose={() => reply(null)}>
      <Form className="pw-setup-form" onSubmit={() => reply(kind === "confirm" ? "yes" : secret)}>
        <p className="app-ssh-text">{text}</p>
        {kind === "secret" && (
          <TextField ref={field} type="password" label={w.answer} value={secret} onChange={setSecret} />
        )}
        <div className="pw-actions">
          <Button ref={cancel} onClick={() => reply(null)}>
            {w.cancel}
          </Button>
          {kind !== "notice" && (
            <Button type="submit" variant="primary">
              {kind === "confirm" ? w.yes : w.proceed}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

/** What ssh is asking, one machine at a time. */
export function SshQuestion(): ReactNode {
  const machine = useMachines(({ machines }) => machines.find(({ prompt }) => prompt));
  return machine?.prompt && <Question key={machine.prompt.id} machine={machine} prompt={machine.prompt} />;
}

import { ActionForm, Button, CodeBlock, Dialog, TextField } from "@pi-workbench/ui-kit";
import { type ReactElement, useRef, useState } from "react";
import type { CreatedWorktree } from "../../shared/workspace-table.ts";
import { client } from "../connection/host.ts";
import { machineOf } from "../connection/names.ts";
import { createSession, navigate } from "../shell/navigation.ts";
import { attempt, closeDialog, showDialog } from "../shell/overlays.tsx";
import { showTerminal } from "../terminal/chosen-terminal.ts";
import { keptValue, useKept } from "../workspace/use-kept.ts";
import { words } from "../workspace/words.ts";

/** Makes the session that is to work in the new worktree's folder, and gives its id. */
export type Occupy = (cwd: string) => Promise<string>;

const LINKS = "link-node-modules";

function offerSetup(session: string, { id, setup }: CreatedWorktree): void {
  if (!setup) return;
  const w = words();
  const run = (): void => {
    closeDialog();
    attempt(
      client
        .call("worktrees.setUp", { session, id, command: setup.command })
        .then((terminal) => showTerminal(terminal, false)),
    );
  };
  if (setup.trusted) run();
  else
    showDialog(
      <Dialog title={w.setupTitle} description={w.setupText} onClose={closeDialog}>
        <CodeBlock code={setup.command} language="sh" />
        <div className="pw-actions">
          <Button onClick={run}>{w.runSetup}</Button>
        </div>
      </Dialog>,
    );
}

export async function enterNewWorktree(
  from: string,
  occupy: Occupy,
  branch?: string,
  how?: "replaceState",
): Promise<CreatedWorktree> {
  const created = await client.call("worktrees.create", {
    session: from,
    branch,
    linkNodeModules: keptValue<boolean>(LINKS),
  });
  const session = await occupy(created.cwd).catch(async (error: unknown) => {
    await client.call("worktrees.remove", { session: from, id: created.id });
    throw error;
  });
  navigate({ view: "session", session }, how);
  offerSetup(session, created);
  return created;
}

function NewWorktreeDialog({ session, occupy }: { session: string; occupy: Occupy }): ReactElement {
  const w = words();
  const [branch, setBranch] = useState("");
  const [links = false, setLinks] = useKept<boolean>(LINKS);
  const field = useRef<HTMLInputElement>(null);
  return (
    <Dialog title={w.newWorktree} initialFocus={field} onClose={closeDialog}>
      <ActionForm submitLabel={w.create} onSubmit={() => enterNewWorktree(session, occupy, branch.trim() || undefined)}>
        <TextField
          ref={field}
          label={w.branchName}
          hint={w.branchHint}
          placeholder={w.branchPlaceholder}
          value={branch}
          onChange={setBranch}
        />
        <label className="pw-check">
          <input type="checkbox" checked={links} onChange={() => setLinks(!links)} />
          {w.linkNodeModules}
        </label>
      </ActionForm>
    </Dialog>
  );
}

export const askForWorktree = (session: string, occupy: Occupy): void =>
  showDialog(<NewWorktreeDialog session={session} occupy={occupy} />);

export const newSessionBeside = (session: string, cwd: string): Promise<string> =>
  createSession(machineOf(session), cwd);

import { ActionMenu, Banner, Button, Dialog, EmptyState } from "@pi-workbench/ui-kit";
import { ArchiveRestore, ArchiveX, FileOutput, GitBranch, Trash2, X } from "lucide-react";
import type { ReactElement } from "react";
import type { WorktreeInfo } from "../../shared/workspace-table.ts";
import { asMenuAction, type Command } from "../commands/command.ts";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import type { SessionModel } from "../session/session-model.ts";
import { attempt, closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";
import { askForWorktree, newSessionBeside } from "./create.tsx";
import { MergeDialog } from "./MergeDialog.tsx";
import { confirmPurge, discard, remove } from "./removal.tsx";
import { goToSessionIn } from "./sessions-in.ts";

function describe({ condition, merged, uncommitted, ahead, behind }: WorktreeInfo): string {
  const w = words();
  const facts = [
    w.conditions[condition],
    merged ? w.merged : ahead && w.ahead(ahead),
    uncommitted && w.uncommitted(uncommitted),
  ];
  return [facts.filter(Boolean).join(" · ") || w.clean, !merged && behind && w.behind(behind)]
    .filter(Boolean)
    .join(" · ");
}

function commandsFor(session: string, worktree: WorktreeInfo): Command[] {
  const w = words();
  const named = { session, id: worktree.id };
  const handOff = async (): Promise<void> =>
    showToast({ level: "info", message: w.handedOff(await client.call("worktrees.handOff", named)) });
  if (worktree.condition === "discarded")
    return [
      { title: w.restore, icon: <ArchiveRestore />, run: () => client.call("worktrees.restore", named) },
      { title: w.purge, icon: <Trash2 />, run: () => confirmPurge(session, worktree) },
    ];
  return [
    { title: w.handOff, icon: <FileOutput />, run: handOff },
    { title: w.remove, icon: <X />, run: () => remove(session, worktree) },
    { title: w.discard, icon: <ArchiveX />, run: () => discard(session, worktree) },
  ];
}

export function WorktreesDialog({ model }: { model: SessionModel }): ReactElement {
  const w = words();
  const { session } = model;
  const { value, error } = useCall("worktrees.list", { session }, useRevision(session));
  return (
    <Dialog title={w.worktreesTitle} onClose={closeDialog}>
      {[...(error ? [error] : []), ...(value?.problems ?? [])].map((problem) => (
        <Banner key={problem} level="error">
          {problem}
        </Banner>
      ))}
      {value?.worktrees.length === 0 && (
        <EmptyState icon={<GitBranch />} title={w.noWorktrees} description={w.noWorktreesText} />
      )}
      <ul className="app-rows" aria-busy={!value && !error}>
        {value?.worktrees.map((worktree) => (
          <li key={worktree.id}>
            <div title={worktree.path}>
              <strong className="pw-truncate">{worktree.branch}</strong>
              <span className="pw-hint">{describe(worktree)}</span>
            </div>
            {worktree.condition === "ready" && (
              <>
                <Button variant="quiet" onClick={() => attempt(goToSessionIn(model, worktree))}>
                  {w.open}
                </Button>
                <Button variant="quiet" onClick={() => showDialog(<MergeDialog model={model} worktree={worktree} />)}>
                  {w.merge}
                </Button>
              </>
            )}
            <ActionMenu
              label={w.actionsFor(worktree.branch)}
              actions={() => commandsFor(session, worktree).map(asMenuAction)}
            />
          </li>
        ))}
      </ul>
      <div className="pw-actions">
        <Button onClick={() => askForWorktree(session, (cwd) => newSessionBeside(model.session, cwd))}>
          {w.newWorktree}
        </Button>
      </div>
    </Dialog>
  );
}

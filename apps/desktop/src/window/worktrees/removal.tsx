import type { KeepReason } from "@pi-workbench/git-worktree/types";
import { Button, Dialog } from "@pi-workbench/ui-kit";
import type { WorktreeInfo } from "../../shared/workspace-table.ts";
import { client } from "../connection/host.ts";
import { askToConfirm, attempt, closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { PathList } from "../workspace/PathList.tsx";
import { words } from "../workspace/words.ts";

export async function discard(session: string, { id, branch }: WorktreeInfo): Promise<void> {
  const w = words();
  await client.call("worktrees.discard", { session, id });
  const action = { title: w.app.undo, run: () => attempt(client.call("worktrees.restore", { session, id })) };
  showToast({ level: "info", message: w.discarded(branch), action });
}

function showKept(session: string, worktree: WorktreeInfo, reasons: KeepReason[]): void {
  const w = words();
  showDialog(
    <Dialog title={w.kept(worktree.branch)} description={w.discardText} onClose={closeDialog}>
      {reasons.map(({ kind, message, paths }) => (
        <div key={message}>
          {w.keepKinds[kind]}
          <PathList paths={kind === "error" ? [message] : paths} />
        </div>
      ))}
      <div className="pw-actions">
        <Button onClick={() => attempt(discard(session, worktree).then(closeDialog))}>{w.discard}</Button>
      </div>
    </Dialog>,
  );
}

export async function remove(session: string, worktree: WorktreeInfo): Promise<void> {
  const removal = await client.call("worktrees.remove", { session, id: worktree.id });
  if (removal.removed) showToast({ level: "info", message: words().removed(worktree.branch) });
  else showKept(session, worktree, removal.details);
}

export function confirmPurge(session: string, { id, branch }: WorktreeInfo): void {
  const w = words();
  askToConfirm({
    title: `${w.purge}: ${branch}`,
    description: w.purgeText,
    submitLabel: w.purge,
    onSubmit: () => client.call("worktrees.purge", { session, id }),
  });
}

import type { MergePreview } from "@pi-workbench/git-worktree/types";
import { Banner, Button, Dialog, Segmented, useAction } from "@pi-workbench/ui-kit";
import { type ReactElement, useState } from "react";
import type { WorktreeInfo } from "../../shared/workspace-table.ts";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { showCommit } from "../review/git-actions.tsx";
import type { SessionModel } from "../session/session-model.ts";
import { attempt, closeDialog, showToast } from "../shell/overlays.tsx";
import { PathList } from "../workspace/PathList.tsx";
import { useKept } from "../workspace/use-kept.ts";
import { useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";
import { remove } from "./removal.tsx";
import { goToSessionIn } from "./sessions-in.ts";

const WAYS = ["merge", "squash"] as const;

export function MergeDialog({ model, worktree }: { model: SessionModel; worktree: WorktreeInfo }): ReactElement {
  const w = words();
  const { session } = model;
  const { id } = worktree;
  const [way, setWay] = useState<(typeof WAYS)[number]>("merge");
  const [into, setInto] = useState(worktree.base);
  const [typed, setTyped] = useKept<string>(`squash:${id}`);
  const { busy, error, run } = useAction();
  const { value: preview, error: untried } = useCall(
    "worktrees.previewMerge",
    { session, id, into },
    useRevision(session),
  );
  const branches = useCall("review.list", { session, scope: "branch" }).value?.branch?.branches ?? [];
  const message = typed ?? preview?.commits.join("\n\n") ?? "";

  async function merge({ target, tip }: MergePreview): Promise<void> {
    const squash = way === "squash";
    const { merged } = await client.call("worktrees.merge", {
      session,
      id,
      into: target,
      tip,
      squash,
      message: squash ? message : "",
    });
    if (!merged) throw new Error(w.mergeMoved);
    setTyped(undefined);
    closeDialog();
    showToast({
      level: "info",
      message: w.mergedInto(target),
      action: { title: w.removeWorktree, run: () => attempt(remove(session, worktree)) },
    });
  }
  async function handToAgent({ target, conflicts }: MergePreview): Promise<void> {
    sendPrompt(await goToSessionIn(model, worktree), { text: w.conflictsPrompt(target, conflicts) });
  }
  const warning = (title: string, paths: string[] = [], action?: ReactElement): ReactElement | false =>
    paths.length > 0 && (
      <Banner level="warning" title={title} action={action}>
        <PathList paths={paths} />
      </Banner>
    );
  const isEmpty = !preview?.commits.length || (way === "squash" && preview.files.length === 0);

  return (
    <Dialog title={w.mergeTitle(worktree.branch)} onClose={closeDialog}>
      <label className="pw-field">
        {w.mergeInto}
        <select className="pw-input" value={into ?? ""} onChange={({ target }) => setInto(target.value || undefined)}>
          {[...new Set([into ?? "", ...branches])]
            .filter((name) => name !== worktree.branch)
            .map((name) => (
              <option key={name}>{name}</option>
            ))}
        </select>
      </label>
      <Segmented
        label={w.mergeHow}
        value={way}
        choices={WAYS.map((value) => ({ value, name: w.mergeWays[value] }))}
        onChange={setWay}
      />
      {preview && (
        <div>
          <p className="pw-hint">
            {isEmpty ? w.nothingToMerge : w.mergeSummary(preview.commits.length, preview.files.length)}
          </p>
          <PathList paths={preview.files} />
        </div>
      )}
      {way === "squash" && (
        <textarea
          className="pw-input"
          aria-label={w.commitMessage}
          rows={4}
          value={message}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {warning(w.conflicts, preview?.conflicts)}
      {warning(w.blockedBy, preview?.blockedBy)}
      {warning(
        w.notCommitted,
        preview?.uncommitted,
        <Button onClick={() => attempt(goToSessionIn(model, worktree).then(showCommit))}>{w.app.commit}</Button>,
      )}
      {(error ?? untried) && <Banner level="error">{error ?? untried}</Banner>}
      <div className="pw-actions">
        {preview?.conflicts.length ? (
          <Button variant="primary" onClick={() => run(() => handToAgent(preview))}>
            {w.handToAgent}
          </Button>
        ) : (
          <Button
            variant="primary"
            disabled={busy || isEmpty || preview.blockedBy.length > 0}
            onClick={() => preview && run(() => merge(preview))}
          >
            {w.merge}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

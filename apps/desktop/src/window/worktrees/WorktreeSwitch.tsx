import { locateWorktree } from "@pi-workbench/session-store/entries";
import { type ReactElement, useState } from "react";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";
import { loadWorktrees } from "../workspace/commands.tsx";

/** Until its first prompt, a session in a repository can move to a worktree of its own, and back. */
export function WorktreeSwitch({
  model,
  onMoving,
}: {
  model: SessionModel;
  onMoving(moving: boolean): void;
}): ReactElement | null {
  const { isNew, cwd } = useSession(model, ({ path, run, cwd }) => ({
    isNew: path === null && run.phase === "idle",
    cwd,
  }));
  const { value: branch } = useCall("project.branch", isNew ? { session: model.session } : undefined);
  const [moving, setMoving] = useState(false);
  if (!branch) return null;
  async function flip(): Promise<void> {
    for (const tell of [setMoving, onMoving]) tell(true);
    try {
      await (await loadWorktrees()).flip(model);
    } finally {
      for (const tell of [setMoving, onMoving]) tell(false);
    }
  }
  return (
    <label className="pw-check pw-hint app-worktree-switch">
      <input
        type="checkbox"
        checked={(locateWorktree(cwd) !== undefined) !== moving}
        disabled={moving}
        onChange={() => attempt(flip())}
      />
      {words().ownWorktree}
    </label>
  );
}

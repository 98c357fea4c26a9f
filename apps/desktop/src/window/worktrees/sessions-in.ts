import type { WorktreeInfo } from "../../shared/workspace-table.ts";
import { useHost } from "../connection/host.ts";
import type { SessionModel } from "../session/session-model.ts";
import { nameOf, navigate } from "../shell/navigation.ts";
import { newSessionIn } from "./create.tsx";

export const isIn = (cwd: string | undefined, { path }: WorktreeInfo): boolean =>
  ["/", "\\"].some((separator) => `${cwd}${separator}`.startsWith(path + separator));

/** Shows the session that works in a worktree: this one, the newest, or else a new one. */
export async function goToSessionIn(model: SessionModel, worktree: WorktreeInfo): Promise<string> {
  const newest = useHost.getState().list.sessions.find(({ cwd }) => isIn(cwd, worktree));
  const session = isIn(model.state?.cwd, worktree)
    ? model.session
    : newest
      ? nameOf(newest)
      : await newSessionIn(worktree.path);
  navigate({ view: "session", session });
  return session;
}

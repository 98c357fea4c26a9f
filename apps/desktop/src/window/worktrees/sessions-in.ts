import type { WorktreeInfo } from "../../shared/workspace-table.ts";
import { hostState } from "../connection/hosts.ts";
import { machineOf } from "../connection/names.ts";
import type { SessionModel } from "../session/session-model.ts";
import { nameBeside, navigate } from "../shell/navigation.ts";
import { newSessionBeside } from "./create.tsx";

export const isIn = (cwd: string | undefined, { path }: WorktreeInfo): boolean =>
  ["/", "\\"].some((separator) => `${cwd}${separator}`.startsWith(path + separator));

/** Shows the session that works in a worktree: this one, the newest, or else a new one. */
export async function goToSessionIn(model: SessionModel, worktree: WorktreeInfo): Promise<string> {
  const newest = hostState(machineOf(model.session)).list.sessions.find(({ cwd }) => isIn(cwd, worktree));
  const session = isIn(model.state?.cwd, worktree)
    ? model.session
    : newest
      ? nameBeside(model.session, newest)
      : await newSessionBeside(model.session, worktree.path);
  navigate({ view: "session", session });
  return session;
}

import type { WorktreeHandoff } from "../types/agents.ts";

/** For the model. */
export function describeWorktree({ kept, branch, path, summary, manifest }: WorktreeHandoff): string {
  if (!kept) return "Its worktree had no changes, and was removed.";
  return `Its work is in ${path}, on branch ${branch}, and is not merged: ${summary ?? ""}${manifest ? ` (manifest: ${manifest})` : ""}`;
}

export const STOPPED_BY_USER = "The user stopped it. Do not start it again unless they ask.";

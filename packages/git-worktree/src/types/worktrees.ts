export type KeepKind =
  "changed" | "untracked" | "ignored" | "nested" | "detached" | "identity" | "operation" | "locked" | "error";

/** Why a worktree was not removed. */
export interface KeepReason {
  kind: KeepKind;
  message: string;
  paths: string[];
}

export type Removal = { removed: true } | { removed: false; reasons: string[]; details: KeepReason[] };

export type WorktreePhase = "creating" | "ready" | "removing" | "deleting" | "discarding" | "discarded" | "restoring";

export interface WorktreeRecord {
  /** Random. It is also the marker in the branch's reflog and in the worktree's git dir. */
  id: string;
  phase: WorktreePhase;
  /** The checkout that it was made from. */
  repo: string;
  commonDir: string;
  path: string;
  branch: string;
  /** The commit that it started at. */
  head: string;
  /** The branch that it merges back into. */
  base?: string | undefined;
  gitDir?: string;
  createdAt: number;
  /** Whether the folder was there, empty, before. */
  folderExisted: boolean;
  /** What we put there, by path: a digest of each copy and link. */
  provided: Record<string, string>;
  /** The branch's tip when it was last merged, by which a squash is recognised. */
  mergedTip?: string;
  discarded?: { at: number; tip: string | undefined; branch: string | undefined };
}

export interface WorktreeState {
  /** `leftover` is what an interrupted creation left that could not be proved empty. */
  condition: "ready" | "busy" | "leftover" | "missing" | "foreign" | "discarded";
  uncommitted: number;
  ahead: number;
  behind: number;
  merged: boolean;
}

export interface MergePreview {
  target: string;
  /** Passed to `merge`, it makes sure that what is merged is what was shown. */
  tip: string;
  commits: string[];
  files: string[];
  conflicts: string[];
  /** Uncommitted files in the target's checkout that the merge would have to overwrite. */
  blockedBy: string[];
  /** Files in the worktree that are not committed, and so are not merged. */
  uncommitted: string[];
}

export type MergeResult = { merged: true; commit: string } | { merged: false; preview: MergePreview };

export interface Handoff {
  version: 1;
  branch: string;
  base: string;
  head: string;
  stat: string;
  untracked: string[];
  ignored: string[];
  /** The file beside the manifest that `git apply` turns `base` into the worktree with. */
  patch: string;
}

export type ChangeKind = "added" | "modified" | "deleted" | "renamed" | "conflicted";

/** The index against HEAD, the files against the index, or the files against where they left a branch. */
export type Comparison = { of: "staged" } | { of: "unstaged" } | { of: "branch"; base: string };

export interface FilePair {
  /** From the top of the checkout, with forward slashes. */
  path: string;
  oldPath?: string | undefined;
  /** Knowing that a file is merely modified makes its diff quicker to read. */
  kind?: ChangeKind | undefined;
}

export interface FileChange extends FilePair {
  kind: ChangeKind;
  added: number;
  removed: number;
  binary: boolean;
}

export interface FileDiff {
  /** A unified diff. It has no hunks for a binary file or a plain rename. */
  patch: string;
  /** Names this very diff, so that an action on it is refused once the file has moved on. */
  digest: string;
}

export interface BranchState {
  /** Absent on a detached HEAD. */
  branch?: string | undefined;
  upstream?: string | undefined;
  ahead: number;
  behind: number;
  /** The branch that this one is most likely to be merged into. */
  base?: string | undefined;
  branches: string[];
  remotes: string[];
}

export type FileStatus = ChangeKind | "untracked" | "ignored";

export interface PullRequest {
  number: number;
  title: string;
  url: string;
  state: string;
  isDraft: boolean;
}

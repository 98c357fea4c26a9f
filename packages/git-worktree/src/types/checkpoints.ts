export interface LeftOut {
  /** A folder ends in a slash. */
  path: string;
  why: "ignored" | "large" | "repository" | "unreadable";
}

export interface TurnSummary {
  id: string;
  label: string;
  /** The caller's own note of where the turn belongs, such as an entry of the conversation. */
  anchor?: string | undefined;
  startedAt: number;
  running: boolean;
  files: number;
}

/** `tool`: a tool call accounts for it. `unknown`: it happened during a turn, and may be anyone's. */
export type Origin = "tool" | "unknown";

export interface RewindChange {
  key: string;
  path: string;
  origin: Origin;
  selected: boolean;
  /** `merge` keeps other edits to the same file. A selected `conflict` stops the rewind. */
  action: "restore" | "delete" | "merge" | "conflict" | "none";
}

export interface RewindPreview {
  changes: RewindChange[];
  leftOut: LeftOut[];
  /** Whether another session worked in this folder during or after these turns. */
  shared: boolean;
  /** Passed to `rewind`, it makes sure that what is done is what was shown. */
  digest: string;
}

export type RewriteResult = { done: true; id: string; paths: string[] } | { done: false; conflicts: string[] };

/** A rewind or revert that can still be undone. */
export interface RewriteSummary {
  id: string;
  kind: "rewind" | "revert" | "undo";
  at: number;
  paths: string[];
  anchor?: string | undefined;
  /** False if its process died half way. */
  finished: boolean;
}

// What the library reports about sessions, as opposed to what is in them.

export type ProblemKind =
  | "bom"
  | "crlf"
  | "before_header"
  | "no_header"
  | "extra_header"
  | "junk"
  | "torn"
  | "fused"
  | "missing_field"
  | "missing_parent"
  | "out_of_order"
  | "duplicate_id"
  | "cycle";

export interface Problem {
  /** From 1. */
  line: number;
  kind: ProblemKind;
  message: string;
  /** pi would refuse the file or lose history over it. It steps over the others. */
  affectsPi: boolean;
}

/** An entry's place in the tree, without its content. */
export interface TreeNode {
  at: number;
  id: string;
  /** The parent's index in the same array, or -1 for a root. */
  parent: number;
  /** A message's role, or any other entry's type. */
  kind: string;
  /** The start of a prompt. */
  prompt?: string;
  label?: string;
}

/** A run of entries on one branch. A prompt always starts one, and a tool call is never parted from its results. */
export interface Segment {
  /** The offsets of its first and last entries. */
  at: number;
  last: number;
  count: number;
  /** The start of its prompt, if it begins with one. */
  prompt?: string;
}

export type SearchRole = "user" | "assistant" | "tool" | "name";

export interface SearchFilters {
  /** A project's folder. */
  project?: string;
  /** Only this session's file. */
  path?: string;
  role?: SearchRole;
  /** Unix milliseconds, inclusive. */
  since?: number;
  /** Unix milliseconds, exclusive. */
  until?: number;
}

export interface SearchHit {
  sessionId: string;
  path: string;
  cwd: string;
  entryId: string;
  at: number;
  role: SearchRole;
  /** ISO 8601. */
  time: string;
  snippet: string;
  /** Where the query's words are in `snippet`. */
  matches: [start: number, end: number][];
}

export interface UsageTotals {
  /** US dollars, as pi recorded them. */
  cost: number;
  /** The sum of the four kinds below. */
  tokens: number;
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  calls: number;
}

export interface UsageReport {
  total: UsageTotals;
  /** Oldest first. A day is `YYYY-MM-DD` in local time. */
  byDay: (UsageTotals & { day: string })[];
  /** Most expensive first. */
  byModel: (UsageTotals & { model: string })[];
  byProject: (UsageTotals & { project: string })[];
}

export interface IndexProgress {
  /** Sessions are listed first, and then read for search and usage. */
  stage: "list" | "search";
  done: number;
  total: number;
}

export interface TrashedSession {
  trashId: string;
  /** Where it was, and where restoring puts it. */
  path: string;
  title: string;
  /** ISO 8601. */
  deleted: string;
}

export type ExportFormat = "md" | "html" | "json";

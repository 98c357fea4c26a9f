/** The checkout that a child worked in, as it was when the child ended. */
export interface WorktreeHandoff {
  id: string;
  path: string;
  branch: string;
  /** False once it has been removed for holding nothing. */
  kept: boolean;
  manifest?: string;
  /** The last line of git's diffstat, or why there is no manifest. */
  summary?: string;
}

/** What subagents and a workflow's calls have in common. */
export interface ChildProgress {
  /** In dollars. */
  cost: number;
  tokens: number;
  /** A pi session file. The `children` channel has the reply being streamed, under this path. */
  transcript?: string;
  /** The tool that it last called. */
  activity?: string;
  worktree?: WorktreeHandoff;
}

export type SubagentStatus = "queued" | "running" | "done" | "failed" | "cancelled" | "interrupted";

/** The `subagents` channel has one of these for each id. */
export interface SubagentInfo extends ChildProgress {
  id: string;
  name: string;
  role?: string;
  model: string;
  status: SubagentStatus;
  startedAt: number;
  error?: string;
  /** A `/btw` question. The main agent never hears of it. */
  side?: { answer?: string; dismissed?: boolean };
}

export const isUnderWay = (status: string): boolean => ["intent", "queued", "admitted", "running"].includes(status);

/** `intent`, `admitted` and `running` read as `uncertain` once the process that wrote them has gone. */
export type CallStatus =
  "intent" | "admitted" | "running" | "succeeded" | "replayed" | "failed" | "cancelled" | "uncertain";

export const hasResult = (status: CallStatus): boolean => status === "succeeded" || status === "replayed";

export interface CallInfo extends ChildProgress {
  /** Its place in the run, from 0. */
  index: number;
  label: string;
  phase: string;
  role?: string;
  status: CallStatus;
  /** The calls whose results it was given. */
  inputs: number[];
  error?: string;
}

export type RunStatus = "running" | "done" | "failed" | "stopped" | "interrupted";

export interface RunInfo {
  id: string;
  title: string;
  status: RunStatus;
  startedAt: number;
  resumedFrom?: string;
  /** Why it did not finish. */
  reason?: string;
  cost: number;
  tokens: number;
  calls: number;
  /** Of those, the ones that succeeded or were replayed. */
  finished: number;
  replayed: number;
}

/** Calls are published in pages, so that a change sends little and a large run has few keys. */
export const CALLS_PER_PAGE = 32;

/** The `workflows` channel. Calls and logs are there for live runs and for the one last shown. */
export interface WorkflowsState {
  [key: `run:${string}`]: RunInfo;
  [key: `calls:${string}:${number}`]: CallInfo[];
  [key: `log:${string}`]: string;
  saved: string[];
}

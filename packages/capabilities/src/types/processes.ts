export type ProcessState = "running" | "exited" | "failed" | "killed" | "timed_out";

export interface ProcessSummary {
  id: string;
  title: string;
  command: string;
  pid?: number;
  state: ProcessState;
  exitCode?: number;
  startedAt: number;
  endedAt?: number;
  /** The addresses on this machine that it printed. */
  urls: string[];
}

export interface LogTail {
  text: string;
  /** There was more before it. */
  cut: boolean;
}

/** On the `background` channel, `list` has the summaries, and `ID.stdout` and `ID.stderr` each a `LogTail`. */
export type LogStream = "stdout" | "stderr";

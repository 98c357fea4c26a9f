export type Location = "app" | "terminal" | "pane-attached" | "pane-detached" | "pane-dead";
export type Activity = "running" | "waiting" | "sleeping" | "idle" | "finished" | "interrupted";

/** How we know: from our engine or extension, another tool's record or lease, a dead pane, or only a guess. */
export type Source = "engine" | "extension" | "record" | "lease" | "pane" | "guess";

export interface PaneServer {
  program: "tmux" | "rmux";
  /** Absent for the program's default server. */
  socket?: string;
}

export interface PaneRef extends PaneServer {
  /** Such as `%3`. */
  id: string;
  session: string;
  /** Made by `openInPane`. */
  ours: boolean;
}

export interface LiveSession {
  /** For a dead pane, the process that it once ran. */
  pid: number;
  sessionPath: string;
  sessionId: string;
  cwd: string;
  location: Location;
  machine: string;
  activity: Activity;
  source: Source;
  /** False until pi makes the file, at the first prompt. */
  saved: boolean;
  tty?: string;
  pane?: PaneRef;
  /** The title of the dialog that is open. */
  waitingFor?: string;
  /** For a subagent, the id of the session that started it. */
  parentId?: string;
  /** It has opened a session that another process holds, and runs no prompt until that is settled. */
  blocked?: true;
}

export type ReplyBlock =
  | { type: "text"; text: string }
  | { type: "thinking"; thinking: string }
  | { type: "toolCall"; id: string; name: string };

/** What a pi is doing that is not yet in its file. */
export type StreamEvent =
  /** The whole reply so far. Empty once it has been saved. */
  | { type: "reply"; blocks: ReplyBlock[] }
  | { type: "block"; index: number; block: ReplyBlock }
  | { type: "text"; index: number; text: string }
  | { type: "toolOutput"; toolCallId: string; output: string | null };

/** Whether this process is the one that writes to its session. */
export const holdsSession = ({ blocked, location }: LiveSession): boolean => !blocked && location !== "pane-dead";

export const isBusy = (activity: Activity): boolean => ["running", "waiting", "sleeping"].includes(activity);

/** Names a holder in a sentence, such as `pi (pid 41) in tmux session "work"`. */
export function describeHolder({ pid, source, pane, tty, machine }: LiveSession): string {
  if (source === "engine") return `Pi Workbench (pid ${pid})`;
  if (source === "lease") return `another pi client (pid ${pid}) on ${machine}`;
  const place = pane ? `${pane.program} session "${pane.session}"` : `a terminal${tty ? ` (${tty})` : ""}`;
  return `${source === "guess" ? "what is probably " : ""}pi (pid ${pid}) in ${place}`;
}

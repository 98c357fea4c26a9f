import type { IndexProgress, SessionSummary } from "@pi-workbench/session-store/entries";
import type { Folding } from "./table.ts";

export type Activity = "running" | "waiting";

/** A new session that has no file yet, but a prompt on its way, a request or a draft. */
export interface UnsavedSession {
  id: string;
  cwd: string;
  title: string;
  activity?: Activity;
}

export interface SessionListState {
  loading: boolean;
  /** While this is set, the list, search and usage cover only the newest part. */
  indexing: IndexProgress | null;
  /** Newest first. */
  sessions: SessionSummary[];
  /** By path. Idle sessions are absent. */
  activity: Record<string, Activity>;
  unsaved: UnsavedSession[];
  /** The paths of sessions whose run has settled since they were last marked read. */
  unread: string[];
}

export type SessionListDelta =
  | { type: "changed"; updated: SessionSummary[]; removedPaths: string[] }
  | { type: "set"; fields: Partial<Omit<SessionListState, "sessions">> };

export const sessionListFolding: Folding<SessionListState, SessionListDelta> = {
  reduce(state, delta) {
    if (delta.type === "set") return { ...state, ...delta.fields };
    const stale = new Set([...delta.removedPaths, ...delta.updated.map(({ path }) => path)]);
    const sessions = [...delta.updated, ...state.sessions.filter(({ path }) => !stale.has(path))];
    sessions.sort((a, b) => Number(a.modified < b.modified) - Number(a.modified > b.modified));
    return { ...state, sessions };
  },
};

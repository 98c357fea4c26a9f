import type { SessionSummary } from "@pi-workbench/session-store/entries";
import type { Folding } from "./table.ts";

export type Activity = "running" | "waiting";

export interface SessionListState {
  loading: boolean;
  /** Newest first. */
  sessions: SessionSummary[];
  /** By path. Idle sessions are absent. */
  activity: Record<string, Activity>;
}

export type SessionListDelta =
  | { type: "changed"; updated: SessionSummary[]; removedPaths: string[]; loading: boolean }
  | { type: "activity"; activity: Record<string, Activity> };

export const sessionListFolding: Folding<SessionListState, SessionListDelta> = {
  reduce(state, delta) {
    if (delta.type === "activity") return { ...state, activity: delta.activity };
    const stale = new Set([...delta.removedPaths, ...delta.updated.map(({ path }) => path)]);
    const sessions = [...delta.updated, ...state.sessions.filter(({ path }) => !stale.has(path))];
    sessions.sort((a, b) => Number(a.modified < b.modified) - Number(a.modified > b.modified));
    return { ...state, sessions, loading: delta.loading };
  },
};

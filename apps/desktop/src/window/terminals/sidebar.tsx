import type { UnsavedSession } from "@pi-workbench/agent-host/protocol";
import type { SessionSummary } from "@pi-workbench/session-store/entries";
import { RuntimeMarks } from "@pi-workbench/ui-kit";
import { type ReactNode, useMemo } from "react";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { isOutside, marksOf, useTerminals } from "./live.ts";

/** Adds the terminals' sessions that the list lacks, puts subagents under their parents, and marks all that are live. */
export function useWithTerminals(
  listed: SessionSummary[],
  showArchived: boolean,
  asSummary: (session: UnsavedSession) => SessionSummary,
): { sessions: SessionSummary[]; marks: Record<string, ReactNode> } {
  const live = useTerminals((terminals) => terminals.live);
  const { sessions: saved, activity, loading } = useHost((host) => host.list);
  return useMemo(() => {
    const marks: Record<string, ReactNode> = {};
    for (const one of live.filter(({ blocked }) => !blocked)) {
      // The host knows of a prompt before its engine does.
      const shown = one.source === "engine" ? { ...one, activity: activity[one.sessionPath] ?? one.activity } : one;
      marks[one.sessionPath] = marks[one.sessionId] = <RuntimeMarks {...marksOf(shown)} />;
    }
    const outside = live.filter(isOutside);
    if (outside.length === 0 || showArchived || loading) return { sessions: listed, marks };
    const ids = new Set(listed.map(({ id }) => id));
    const missing = outside
      .filter(({ sessionId }) => !ids.has(sessionId))
      .map(
        ({ sessionId: id, sessionPath, cwd, saved: hasFile }) =>
          saved.find(({ path }) => path === sessionPath) ??
          asSummary({ id, cwd, title: hasFile ? "" : words().newSession }),
      );
    const parents = new Map(
      outside.map(({ sessionPath, parentId }) => [
        sessionPath,
        live.find((other) => other.sessionId === parentId && other.sessionPath !== sessionPath),
      ]),
    );
    const sessions = [...missing, ...listed].map((session) => {
      const parent = parents.get(session.path);
      return parent ? { ...session, parentSession: parent.sessionPath } : session;
    });
    return { sessions, marks };
  }, [live, listed, saved, activity, loading, showArchived, asSummary]);
}

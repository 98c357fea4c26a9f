import type { UnsavedSession } from "@pi-workbench/agent-host/protocol";
import type { SessionSummary } from "@pi-workbench/session-store/entries";
import { RuntimeMarks } from "@pi-workbench/ui-kit";
import { type ReactNode, useMemo } from "react";
import { words } from "../language/words.ts";
import { isOutside, marksOf, useTerminals } from "./live.ts";

/** Adds the terminals' sessions that have no file yet, puts subagents under their parents, and marks each. */
export function useWithTerminals(
  listed: SessionSummary[],
  showArchived: boolean,
  asSummary: (session: UnsavedSession) => SessionSummary,
): { sessions: SessionSummary[]; marks: Record<string, ReactNode> } {
  const live = useTerminals((terminals) => terminals.live);
  return useMemo(() => {
    const outside = live.filter(isOutside);
    const marks = Object.fromEntries(
      outside.map((one) => [
        one.saved ? one.sessionPath : one.sessionId,
        <RuntimeMarks key="marks" {...marksOf(one)} />,
      ]),
    );
    if (outside.length === 0 || showArchived) return { sessions: listed, marks };
    const fresh = outside
      .filter(({ saved, sessionId }) => !saved && !listed.some(({ id }) => id === sessionId))
      .map(({ sessionId: id, cwd }) => asSummary({ id, cwd, title: words().newSession }));
    const parents = new Map(
      outside.map(({ sessionPath, parentId }) => [sessionPath, live.find(({ sessionId }) => sessionId === parentId)]),
    );
    const nested = listed.map((session) => {
      const parent = parents.get(session.path);
      return parent ? { ...session, parentSession: parent.sessionPath } : session;
    });
    return { sessions: [...fresh, ...nested], marks };
  }, [live, listed, showArchived, asSummary]);
}

import type { UnsavedSession } from "@pi-workbench/agent-host/protocol";
import type { LiveSession } from "@pi-workbench/runtime-registry/types";
import type { SessionSummary } from "@pi-workbench/session-store/entries";
import { RuntimeMarks } from "@pi-workbench/ui-kit";
import type { ReactNode } from "react";
import type { HostState } from "../connection/hosts.ts";
import { words } from "../language/words.ts";
import { isOutside, marksOf } from "./live.ts";

export type Marks = Record<string, ReactNode>;

/** By path and, for a session that has no file yet, by id. */
export function terminalMarks({ terminals, list }: HostState): Marks {
  const marks: Marks = {};
  for (const one of terminals.live.filter(({ blocked }) => !blocked)) {
    // The host knows of a prompt before its engine does.
    const activity = (one.source === "engine" && list.activity[one.sessionPath]) || one.activity;
    marks[one.sessionPath] = marks[one.sessionId] = (
      <RuntimeMarks {...marksOf({ ...one, activity }, terminals.machine)} />
    );
  }
  return marks;
}

/** Adds the terminals' sessions that the list lacks, and puts subagents under their parents. */
export function withTerminals(
  listed: SessionSummary[],
  saved: SessionSummary[],
  live: LiveSession[],
  asSummary: (session: UnsavedSession) => SessionSummary,
): SessionSummary[] {
  const outside = live.filter(isOutside);
  if (outside.length === 0) return listed;
  // By path: a subagent's mirror file has its session's id.
  const shown = new Set(listed.map(({ path }) => path));
  const missing = outside
    .filter(({ sessionPath, sessionId }) => !shown.has(sessionPath) && !shown.has(sessionId))
    .map(
      ({ sessionId: id, sessionPath, cwd, saved: hasFile }) =>
        saved.find(({ path }) => path === sessionPath) ??
        asSummary({ id, cwd, title: hasFile ? "" : words().newSession }),
    );
  const parents = new Map(
    outside.flatMap(({ sessionPath, parentId }) => {
      if (!parentId) return [];
      const running = live.find((other) => other.sessionId === parentId && other.sessionPath !== sessionPath);
      const path =
        running?.sessionPath ?? saved.find((other) => other.id === parentId && other.path !== sessionPath)?.path;
      return path ? [[sessionPath, path]] : [];
    }),
  );
  return [...missing, ...listed].map((session) => {
    const parentSession = parents.get(session.path);
    return parentSession ? { ...session, parentSession } : session;
  });
}

import type { UnsavedSession } from "@pi-workbench/agent-host/protocol";
import type { SessionSummary } from "@pi-workbench/session-store/entries";
import type { ListedSession } from "@pi-workbench/ui-kit";
import type { HostState } from "../connection/hosts.ts";
import { HERE, onMachine } from "../connection/names.ts";
import { isOutside } from "../terminals/live.ts";
import { type Marks, terminalMarks, withTerminals } from "../terminals/sidebar.tsx";

/** One machine's part of the sidebar. Its paths and ids are in the form that names their machine. */
export interface Listing {
  sessions: ListedSession[];
  activity: Record<string, "running" | "waiting" | undefined>;
  marks: Marks;
  unread: string[];
}

/** A session without a file goes by its id where the others go by their path. */
function asSummary({ id, cwd, title }: UnsavedSession): SessionSummary {
  return {
    id,
    path: id,
    cwd,
    name: null,
    firstMessage: title,
    messageCount: 0,
    modified: new Date().toISOString(),
    parentSession: null,
    archived: false,
    pinned: false,
  };
}

function listedSessions({ machine, list, terminals }: HostState, showArchived: boolean): ListedSession[] {
  const { sessions: saved, unsaved, activity, loading } = list;
  const fresh = unsaved.filter(({ id }) => !saved.some((other) => other.id === id)).map(asSummary);
  const listed = showArchived
    ? saved.filter(({ archived }) => archived)
    : [...fresh, ...saved.filter(({ archived, path }) => !archived || activity[path])];
  const all = showArchived || loading ? listed : withTerminals(listed, saved, terminals.live, asSummary);
  if (machine === HERE) return all;
  return all.map((session) => ({
    ...session,
    machine,
    id: onMachine(machine, session.id),
    path: onMachine(machine, session.path),
    parentSession: session.parentSession && onMachine(machine, session.parentSession),
  }));
}

const lastListed = new WeakMap<SessionSummary[], { key: string; sessions: ListedSession[] }>();

/** The same array for as long as only what sessions are doing changes, so that they are not grouped again. */
function stableSessions(host: HostState, showArchived: boolean): ListedSession[] {
  const { sessions: saved, unsaved, activity, loading } = host.list;
  const outside = host.terminals.live.filter(isOutside).map(({ sessionPath, parentId }) => [sessionPath, parentId]);
  const fresh = unsaved.map(({ id, title }) => [id, title]);
  const revived = saved.filter(({ archived, path }) => archived && activity[path]).map(({ path }) => path);
  const key = JSON.stringify([host.machine, showArchived, loading, fresh, revived, outside]);
  const last = lastListed.get(saved);
  const sessions = last?.key === key ? last.sessions : listedSessions(host, showArchived);
  lastListed.set(saved, { key, sessions });
  return sessions;
}

const made = new WeakMap<HostState, { showArchived: boolean; listing: Listing }>();

/** The same object until that machine's state changes, so that one machine's news costs nothing for the others. */
export function listingOf(host: HostState, showArchived: boolean): Listing {
  const last = made.get(host);
  if (last?.showArchived === showArchived) return last.listing;
  const { machine, list, status } = host;
  // What was running when the link dropped may have ended long ago.
  const isCurrent = machine === HERE || status.state === "open";
  const named = <T>(entries: [string, T][]): Record<string, T> =>
    Object.fromEntries(isCurrent ? entries.map(([path, value]) => [onMachine(machine, path), value]) : []);
  const listing: Listing = {
    sessions: stableSessions(host, showArchived),
    activity: named([
      ...Object.entries(list.activity),
      ...list.unsaved.map(({ id, activity }): [string, Listing["activity"][string]] => [id, activity]),
    ]),
    marks: named(Object.entries(terminalMarks(host))),
    unread: list.unread.map((path) => onMachine(machine, path)),
  };
  made.set(host, { showArchived, listing });
  return listing;
}

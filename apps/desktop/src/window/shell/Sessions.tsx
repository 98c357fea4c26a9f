import type { UnsavedSession } from "@pi-workbench/agent-host/protocol";
import type { SessionSummary } from "@pi-workbench/session-store/entries";
import { type MenuAction, SessionList } from "@pi-workbench/ui-kit";
import { type ReactElement, useMemo } from "react";
import { asMenuAction } from "../commands/command.ts";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { fileCommands } from "../library/changes.tsx";
import { modelFor } from "../session/open-models.ts";
import { useWithTerminals } from "../terminals/sidebar.tsx";
import { nameOf, navigate, openSession, startSession, useNavigation } from "./navigation.ts";
import { attempt } from "./overlays.tsx";

const PREFETCH_AFTER_MS = 40;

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

const isUnsaved = ({ id, path }: SessionSummary): boolean => id === path;

const open = (session: SessionSummary): void =>
  isUnsaved(session) ? navigate({ view: "session", session: session.id }) : openSession(session);
const actions = (session: SessionSummary): MenuAction[] =>
  fileCommands(isUnsaved(session) ? session.id : nameOf(session), session).map(asMenuAction);

let prefetchTimer: number | undefined;

/** A pointer that rests on a session is likely to open it. */
function prefetch(session: SessionSummary): void {
  clearTimeout(prefetchTimer);
  if (!isUnsaved(session)) prefetchTimer = window.setTimeout(() => modelFor(nameOf(session)), PREFETCH_AFTER_MS);
}

export function Sessions(): ReactElement {
  const { sessions: saved, unsaved, activity: ofSaved, unread, loading } = useHost((host) => host.list);
  const showArchived = useNavigation((navigation) => navigation.showArchived);
  const selected = useNavigation(({ route }) => (route.view === "session" ? route.session : undefined));
  const activity = useMemo(
    () => ({ ...ofSaved, ...Object.fromEntries(unsaved.map(({ id, activity }) => [id, activity])) }),
    [ofSaved, unsaved],
  );
  const listed = useMemo(() => {
    if (showArchived) return saved.filter(({ archived }) => archived);
    const fresh = unsaved.filter(({ id }) => !saved.some((other) => other.id === id));
    return [...fresh.map(asSummary), ...saved.filter(({ archived, path }) => !archived || ofSaved[path])];
  }, [saved, unsaved, ofSaved, showArchived]);
  const { sessions, marks } = useWithTerminals(listed, showArchived, asSummary);
  return (
    <SessionList
      {...{ sessions, marks, activity, unread, loading, actions }}
      selectedPath={sessions.find(({ id, path }) => selected === id || selected === path)?.path}
      emptyText={showArchived ? words().nothingArchived : undefined}
      onOpen={open}
      onPointAt={prefetch}
      onNewSession={(cwd) => attempt(startSession(cwd))}
    />
  );
}

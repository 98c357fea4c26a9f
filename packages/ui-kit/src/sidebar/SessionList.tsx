import { projectName } from "@pi-workbench/session-store/entries";
import { ChevronRight, Plus, Server } from "lucide-react";
import { type ReactElement, type ReactNode, useCallback, useMemo, useState } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useNow } from "../foundation/use-now.ts";
import { VirtualList } from "../foundation/VirtualList.tsx";
import { SessionItem, type SessionItemProps } from "./SessionItem.tsx";
import {
  type ListedSession,
  type MachineSessions,
  SHOWN_AT_FIRST,
  type Shown,
  type SidebarRow,
  sidebarRows,
} from "./sidebar-rows.ts";

export interface SessionListProps extends Pick<SessionItemProps, "actions" | "onOpen" | "onPointAt"> {
  /** Newest first. */
  sessions: ListedSession[];
  /** Other machines, each shown under its name. */
  machines?: MachineSessions[];
  /** By path. */
  activity?: Record<string, "running" | "waiting" | undefined>;
  /** By path. A session with marks is never behind "Show more". */
  marks?: Record<string, ReactNode>;
  /** Paths. */
  unread?: string[];
  selectedPath?: string | null;
  loading?: boolean;
  /** Shown when there are none. */
  emptyText?: string;
  onNewSession?(cwd: string, machine?: string): void;
}

const SHOWN_PER_STEP = 50;

const heightOf = ({ kind }: SidebarRow): number => (kind === "session" || kind === "more" ? 28 : 40);

/** Sessions grouped by project, under those that wait for the user and those that are pinned. */
export function SessionList({
  sessions,
  machines,
  activity,
  marks,
  unread,
  selectedPath,
  loading,
  emptyText,
  onNewSession,
  ...item
}: SessionListProps): ReactElement {
  const labels = useLabels();
  const now = useNow(60_000);
  const [shown, setShown] = useState<Shown>(new Map());
  const show = (project: string, count: number): void => setShown(new Map(shown).set(project, count));
  const unreadPaths = useMemo(() => new Set(unread), [unread]);
  const rowsWith = useCallback(
    (selected = ""): SidebarRow[] => {
      const active = Object.keys(activity ?? {}).filter((path) => activity?.[path]);
      return sidebarRows(sessions, machines ?? [], {
        shown,
        needsYou: new Set(active.filter((path) => activity?.[path] === "waiting")),
        mustShow: new Set([selected, ...active, ...unreadPaths, ...Object.keys(marks ?? {})]),
      });
    },
    [sessions, machines, shown, activity, marks, unreadPaths],
  );
  const usual = useMemo(() => rowsWith(), [rowsWith]);
  // Choosing a session that is already shown changes no row, and should not cost laying them all out again.
  const hiddenChoice = selectedPath && !usual.some(({ key }) => key === selectedPath) ? selectedPath : undefined;
  const rows = useMemo(() => (hiddenChoice ? rowsWith(hiddenChoice) : usual), [hiddenChoice, rowsWith, usual]);

  function content(row: SidebarRow): ReactElement {
    switch (row.kind) {
      case "section":
        return (
          <h2 className="pw-list-section" data-section={row.section}>
            {labels[row.section]}
          </h2>
        );
      case "machine":
        return (
          <>
            <button
              type="button"
              className="pw-list-item pw-list-group pw-list-machine"
              aria-expanded={row.open}
              onClick={() => show(row.key, row.open ? 0 : 1)}
            >
              <Server />
              <span className="pw-truncate">{row.machine.name}</span>
              {row.machine.status}
            </button>
            {row.machine.menu}
          </>
        );
      case "more":
        return (
          <button
            type="button"
            className="pw-list-item pw-hint"
            onClick={() => show(row.project, (shown.get(row.project) ?? SHOWN_AT_FIRST) + SHOWN_PER_STEP)}
          >
            {labels.showMoreSessions(Math.min(row.hidden, SHOWN_PER_STEP))}
          </button>
        );
      case "project": {
        const name = projectName(row.cwd) || labels.noProject;
        return (
          <>
            <button
              type="button"
              className="pw-list-item pw-list-group"
              title={row.cwd}
              aria-expanded={row.open}
              onClick={() => show(row.project, row.open ? 0 : SHOWN_AT_FIRST)}
            >
              <ChevronRight className="pw-chevron" />
              <span className="pw-truncate">{name}</span>
              {row.within && <span className="pw-hint pw-truncate">{row.within}</span>}
            </button>
            {onNewSession && row.cwd && (
              <IconButton label={labels.startIn(name)} onClick={() => onNewSession(row.cwd, row.machine)}>
                <Plus />
              </IconButton>
            )}
          </>
        );
      }
      case "session": {
        const { session, depth, showProject } = row;
        const { path } = session;
        return (
          <SessionItem
            {...item}
            {...{ session, depth, showProject, now }}
            place={machines?.find(({ id }) => id === session.machine)?.name}
            status={activity?.[path]}
            marks={showProject && activity?.[path] === "waiting" ? undefined : marks?.[path]}
            unread={unreadPaths.has(path)}
            selected={path === selectedPath}
          />
        );
      }
    }
  }

  return (
    <nav className="pw-session-list" aria-label={labels.sessions} aria-busy={loading}>
      {rows.length === 0 && <p className="pw-hint">{loading ? labels.loading : (emptyText ?? labels.noSessions)}</p>}
      <VirtualList items={rows} heightOf={heightOf}>
        {content}
      </VirtualList>
    </nav>
  );
}

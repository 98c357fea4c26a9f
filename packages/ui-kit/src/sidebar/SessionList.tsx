import { projectName, type SessionSummary } from "@pi-workbench/session-store/entries";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ChevronRight, Plus } from "lucide-react";
import { type ReactElement, useCallback, useMemo, useRef, useState } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";
import { useNow } from "../foundation/use-now.ts";
import { SHOWN_AT_FIRST, type Shown, type SidebarRow, sidebarRows } from "./sidebar-rows.ts";

export interface SessionListProps {
  /** Newest first. */
  sessions: SessionSummary[];
  /** By path. */
  activity?: Record<string, "running" | "waiting">;
  selectedPath?: string | null;
  loading?: boolean;
  onOpen(session: SessionSummary): void;
  onNewSession?(cwd: string): void;
}

const SHOWN_PER_STEP = 50;

/** Sessions grouped by project. */
export function SessionList({
  sessions,
  activity,
  selectedPath,
  loading,
  onOpen,
  onNewSession,
}: SessionListProps): ReactElement {
  const labels = useLabels();
  const now = useNow(60_000);
  const scroller = useRef<HTMLElement>(null);
  const [shown, setShown] = useState<Shown>(new Map());
  const show = (project: string, count: number): void => setShown(new Map(shown).set(project, count));
  const rows = useMemo(
    () => sidebarRows(sessions, shown, ({ path }) => path === selectedPath || activity?.[path] !== undefined),
    [sessions, shown, selectedPath, activity],
  );
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: (index) => (rows[index]?.kind === "project" ? 40 : 28),
    overscan: 10,
    paddingEnd: 12,
    useFlushSync: false,
  });

  function content(row: SidebarRow): ReactElement {
    if (row.kind === "more") {
      const more = (shown.get(row.project) ?? SHOWN_AT_FIRST) + SHOWN_PER_STEP;
      return (
        <button type="button" className="pw-list-item pw-hint" onClick={() => show(row.project, more)}>
          {labels.showMoreSessions(Math.min(row.hidden, SHOWN_PER_STEP))}
        </button>
      );
    }
    if (row.kind === "project") {
      const name = projectName(row.cwd) || labels.noProject;
      const waiting = !row.open && row.sessions.some(({ path }) => activity?.[path] === "waiting");
      return (
        <>
          <button
            type="button"
            className="pw-list-item"
            title={row.cwd}
            aria-expanded={row.open}
            onClick={() => show(row.project, row.open ? 0 : SHOWN_AT_FIRST)}
          >
            <ChevronRight className="pw-chevron" />
            <span className="pw-truncate">{name}</span>
            {row.within && <span className="pw-hint pw-truncate">{row.within}</span>}
            {waiting && <StatusMark status="waiting" />}
          </button>
          {onNewSession && row.cwd && (
            <IconButton label={labels.startIn(name)} onClick={() => onNewSession(row.cwd)}>
              <Plus />
            </IconButton>
          )}
        </>
      );
    }
    const { session } = row;
    const status = activity?.[session.path];
    const title = session.name ?? (session.firstMessage.trim() || labels.untitled);
    return (
      <button
        type="button"
        className="pw-list-item"
        title={title}
        aria-current={session.path === selectedPath ? "page" : undefined}
        onClick={() => onOpen(session)}
      >
        <span className="pw-truncate">{title}</span>
        {status ? (
          <StatusMark status={status} />
        ) : (
          <time className="pw-hint" dateTime={session.modified}>
            {labels.age(now - Date.parse(session.modified))}
          </time>
        )}
      </button>
    );
  }

  return (
    <nav ref={scroller} className="pw-session-list" aria-label={labels.sessions} aria-busy={loading}>
      {rows.length === 0 && <p className="pw-hint">{loading ? labels.loading : labels.noSessions}</p>}
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start, size }) => {
          const row = rows[index] as SidebarRow;
          return (
            <div key={key} className="pw-list-row" data-kind={row.kind} style={{ top: start, height: size }}>
              {content(row)}
            </div>
          );
        })}
      </div>
    </nav>
  );
}

import { projectName, type SessionSummary } from "@pi-workbench/session-store/entries";
import { CornerDownRight } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { ActionMenu, type MenuAction } from "../foundation/ActionMenu.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";

export interface SessionItemProps {
  session: SessionSummary;
  now: number;
  depth?: number;
  showProject?: boolean;
  status?: "running" | "waiting";
  /** Shown in place of the status and the age. */
  marks?: ReactNode;
  unread?: boolean;
  selected?: boolean;
  actions?(session: SessionSummary): MenuAction[];
  onOpen(session: SessionSummary): void;
  /** The pointer is over it, so it may be about to be opened. */
  onPointAt?(session: SessionSummary): void;
}

export function SessionItem({
  session,
  now,
  depth = 0,
  showProject,
  status,
  marks,
  unread,
  selected,
  actions,
  onOpen,
  onPointAt,
}: SessionItemProps): ReactElement {
  const labels = useLabels();
  const [reached, setReached] = useState(false);
  const title = session.name ?? (session.firstMessage.trim() || labels.untitled);
  return (
    <>
      <button
        type="button"
        className="pw-list-item"
        title={title}
        aria-current={selected ? "page" : undefined}
        data-unread={unread || undefined}
        style={depth > 1 ? { paddingLeft: 12 + depth * 12 } : undefined}
        onClick={() => onOpen(session)}
        onFocus={() => setReached(true)}
        onPointerEnter={() => {
          setReached(true);
          onPointAt?.(session);
        }}
      >
        {unread && <i role="img" aria-label={labels.unread} />}
        {depth > 0 && <CornerDownRight className="pw-chevron" role="img" aria-label={labels.fork} />}
        <span className="pw-truncate">{title}</span>
        {showProject && <span className="pw-hint pw-truncate pw-list-project">{projectName(session.cwd)}</span>}
        {marks ?? (status && <StatusMark status={status} />)}
        {!marks && !status && !showProject && (
          <time className="pw-hint" dateTime={session.modified}>
            {labels.age(now - Date.parse(session.modified))}
          </time>
        )}
      </button>
      {reached && actions && <ActionMenu label={labels.sessionActions} actions={() => actions(session)} />}
    </>
  );
}

import { locateWorktree, projectName } from "@pi-workbench/session-store/entries";
import { CornerDownRight, GitBranch } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { ActionMenu, type MenuAction } from "../foundation/ActionMenu.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";
import type { ListedSession } from "./sidebar-rows.ts";

export interface SessionItemProps {
  session: ListedSession;
  now: number;
  depth?: number;
  showProject?: boolean;
  /** With `showProject`, shown in place of the project's name. */
  place?: string;
  status?: "running" | "waiting";
  /** Shown in place of the status and the age. */
  marks?: ReactNode;
  unread?: boolean;
  selected?: boolean;
  actions?(session: ListedSession): MenuAction[];
  onOpen(session: ListedSession): void;
  /** The pointer is over it, so it may be about to be opened. */
  onPointAt?(session: ListedSession): void;
}

export function SessionItem({
  session,
  now,
  depth = 0,
  showProject,
  place,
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
  const worktree = locateWorktree(session.cwd)?.name;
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
        {worktree && <GitBranch className="pw-chevron" role="img" aria-label={labels.inWorktree(worktree)} />}
        <span className="pw-truncate">{title}</span>
        {showProject && (
          <span className="pw-hint pw-truncate pw-list-project">{place ?? projectName(session.cwd)}</span>
        )}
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

import { type ReactElement, type ReactNode, useMemo } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { PathLabel } from "../foundation/PathLabel.tsx";
import { VirtualList } from "../foundation/VirtualList.tsx";
import { type GitStatus, StatusLetter } from "./StatusLetter.tsx";

export interface ListedChange {
  key: string;
  path: string;
  kind: GitStatus;
  added: number;
  removed: number;
  binary: boolean;
}

export interface ChangeGroup<Change> {
  title: string;
  actions?: ReactNode;
  files: Change[];
}

export interface ChangeListProps<Change extends ListedChange> {
  groups: ChangeGroup<Change>[];
  /** A key. */
  selected?: string;
  onSelect(change: Change): void;
  actionsFor?(change: Change): ReactNode;
}

type Row<Change> = { key: string; group: ChangeGroup<Change> } | { key: string; change: Change };

const ROW_HEIGHT = 28;
const MAX_ROWS_IN_VIEW = 9;

/** Changed files in groups. It is as tall as its rows, up to a limit. */
export function ChangeList<Change extends ListedChange>({
  groups,
  selected,
  onSelect,
  actionsFor,
}: ChangeListProps<Change>): ReactElement {
  const labels = useLabels();
  const rows = useMemo(
    () =>
      groups.flatMap((group): Row<Change>[] =>
        group.files.length > 0
          ? [{ key: group.title, group }, ...group.files.map((change) => ({ key: change.key, change }))]
          : [],
      ),
    [groups],
  );
  return (
    <div className="pw-changes" style={{ height: Math.min(rows.length, MAX_ROWS_IN_VIEW) * ROW_HEIGHT + 12 }}>
      <VirtualList items={rows} heightOf={() => ROW_HEIGHT}>
        {(row) =>
          "group" in row ? (
            <div className="pw-change" data-heading>
              <span className="pw-truncate">
                {row.group.title} · {row.group.files.length}
              </span>
              {row.group.actions}
            </div>
          ) : (
            <div className="pw-change" data-selected={row.key === selected || undefined}>
              <button type="button" aria-current={row.key === selected} onClick={() => onSelect(row.change)}>
                <StatusLetter status={row.change.kind} />
                <PathLabel path={row.change.path} />
                <span className="pw-diff-stat">
                  {row.change.binary && labels.binaryFile}
                  {row.change.added > 0 && <span data-kind="added">+{row.change.added}</span>}
                  {row.change.removed > 0 && <span data-kind="removed">−{row.change.removed}</span>}
                </span>
              </button>
              {actionsFor?.(row.change)}
            </div>
          )
        }
      </VirtualList>
    </div>
  );
}

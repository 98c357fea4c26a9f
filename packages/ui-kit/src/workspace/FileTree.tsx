import { ChevronRight, File } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useMemo } from "react";
import { VirtualList } from "../foundation/VirtualList.tsx";
import { type GitStatus, StatusLetter } from "./StatusLetter.tsx";

export interface FileTreeProps {
  /** The names in each open folder. The top is "", and every other folder's name and path end in a slash. */
  listings: ReadonlyMap<string, string[]>;
  statuses?: { path: string; status: GitStatus }[] | undefined;
  onToggle(folder: string): void;
  onOpen(path: string): void;
}

interface Row {
  key: string;
  name: string;
  depth: number;
  status: GitStatus | undefined;
}

/** A folder counts as modified if anything under it has changed. */
function statusByPath(statuses: FileTreeProps["statuses"] = []): Map<string, GitStatus> {
  const byPath = new Map<string, GitStatus>();
  for (const { path, status } of statuses) {
    for (const { index } of status === "ignored" ? [] : path.matchAll(/\//g))
      byPath.set(path.slice(0, index + 1), "modified");
    byPath.set(path, status);
  }
  return byPath;
}

function rowsUnder(
  folder: Row | undefined,
  listings: FileTreeProps["listings"],
  statuses: Map<string, GitStatus>,
): Row[] {
  return (listings.get(folder?.key ?? "") ?? []).flatMap((name) => {
    const key = (folder?.key ?? "") + name;
    const status = statuses.get(key) ?? (folder?.status === "ignored" ? "ignored" : undefined);
    const row = { key, name, depth: folder ? folder.depth + 1 : 0, status };
    return [row, ...rowsUnder(row, listings, statuses)];
  });
}

/** Only open folders need to have been listed. It fills its flex parent. */
export function FileTree({ listings, statuses, onToggle, onOpen }: FileTreeProps): ReactElement {
  const rows = useMemo(() => rowsUnder(undefined, listings, statusByPath(statuses)), [listings, statuses]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>, path: string): void {
    const row = event.currentTarget.parentElement;
    const neighbour = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
    if (neighbour) neighbour.querySelector("button")?.focus();
    else if (path.endsWith("/") && event.key === (listings.has(path) ? "ArrowLeft" : "ArrowRight")) onToggle(path);
    else return;
    event.preventDefault();
  }

  return (
    <VirtualList items={rows} heightOf={() => 26}>
      {({ key, name, depth, status }) => (
        <button
          type="button"
          className="pw-tree-file"
          style={{ paddingLeft: 6 + depth * 14 }}
          data-status={status}
          aria-expanded={key.endsWith("/") ? listings.has(key) : undefined}
          onClick={() => (key.endsWith("/") ? onToggle(key) : onOpen(key))}
          onKeyDown={(event) => onKeyDown(event, key)}
        >
          {key.endsWith("/") ? <ChevronRight className="pw-chevron" /> : <File />}
          <span className="pw-truncate">{name.replace(/\/$/, "")}</span>
          {status && <StatusLetter status={status} />}
        </button>
      )}
    </VirtualList>
  );
}

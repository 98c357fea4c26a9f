import type { ReactElement } from "react";
import { dollars } from "../foundation/numbers.ts";
import { type Status, StatusMark } from "../foundation/StatusMark.tsx";
import { VirtualList } from "../foundation/VirtualList.tsx";

export interface AgentRow {
  key: string;
  /** Consecutive rows of one group stand under its name. */
  group: string;
  name: string;
  status: Status;
  detail: string;
  cost: number;
}

export interface AgentListProps {
  rows: AgentRow[];
  onOpen(key: string): void;
}

type Item = AgentRow | { key: string; title: string; done: number; count: number };

function withHeadings(rows: AgentRow[]): Item[] {
  const items: Item[] = [];
  let heading: Exclude<Item, AgentRow> | undefined;
  for (const row of rows) {
    if (heading?.title !== row.group) {
      heading = { key: `heading:${row.group}`, title: row.group, done: 0, count: 0 };
      items.push(heading);
    }
    heading.count++;
    if (row.status === "done") heading.done++;
    items.push(row);
  }
  return items;
}

/** Subagents, runs or a run's calls, of which there may be a thousand. It fills its flex parent. */
export function AgentList({ rows, onOpen }: AgentListProps): ReactElement {
  return (
    <VirtualList items={withHeadings(rows)} heightOf={(item) => ("title" in item ? 34 : 28)}>
      {(item) =>
        "title" in item ? (
          <p className="pw-agent-heading">
            <span className="pw-truncate">{item.title}</span>
            {item.done}/{item.count}
          </p>
        ) : (
          <button type="button" className="pw-option pw-agent-row" onClick={() => onOpen(item.key)}>
            <StatusMark status={item.status} />
            <span className="pw-truncate">{item.name}</span>
            <span className="pw-hint pw-truncate">{item.detail}</span>
            {item.cost > 0 && <span className="pw-hint">{dollars(item.cost)}</span>}
          </button>
        )
      }
    </VirtualList>
  );
}

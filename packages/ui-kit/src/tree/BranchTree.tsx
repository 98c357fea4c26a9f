import type { TreeNode } from "@pi-workbench/session-store/entries";
import { CornerDownRight, Tag } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { ActionMenu, type MenuAction } from "../foundation/ActionMenu.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { VirtualList } from "../foundation/VirtualList.tsx";
import { type TreeRow, type TreeTurn, treeRows } from "./tree-rows.ts";

export interface BranchTreeProps {
  nodes: readonly TreeNode[];
  onView(turn: TreeTurn): void;
  actions(turn: TreeTurn): MenuAction[];
}

const MAX_INDENTS = 8;

/** A session's turns as a tree. It fills its flex parent. */
export function BranchTree({ nodes, onView, actions }: BranchTreeProps): ReactElement {
  const labels = useLabels();
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => treeRows(nodes, unfolded), [nodes, unfolded]);

  function content(row: TreeRow): ReactElement {
    const indent = 8 + Math.min(row.depth, MAX_INDENTS) * 18;
    if (row.kind === "fold") {
      const unfold = (): void => setUnfolded(new Set(unfolded).add(row.key.replace(/:\d+$/, "")));
      return (
        <button type="button" className="pw-list-item pw-hint" style={{ paddingLeft: indent }} onClick={unfold}>
          {labels.foldedTurns(row.hidden)}
        </button>
      );
    }
    const title =
      row.first.prompt || (row.first.kind === "branch_summary" ? labels.branchSummary : labels.continuation);
    return (
      <>
        <button
          type="button"
          className="pw-list-item"
          title={title}
          style={{ paddingLeft: indent - (row.startsBranch ? 20 : 0) + 2 }}
          data-active={row.active || undefined}
          aria-current={row.isCurrent ? "location" : undefined}
          onClick={() => onView(row)}
        >
          {row.startsBranch && <CornerDownRight className="pw-chevron" role="img" aria-label={labels.branch} />}
          <span className="pw-truncate">{title}</span>
          {row.label && (
            <span className="pw-tag">
              <Tag />
              {row.label}
            </span>
          )}
        </button>
        <ActionMenu label={labels.turnActions} actions={() => actions(row)} />
      </>
    );
  }

  const current = rows.findIndex((row) => row.kind === "turn" && row.isCurrent);
  return (
    <VirtualList items={rows} heightOf={() => 28} initialIndex={Math.max(0, current)}>
      {content}
    </VirtualList>
  );
}

import type { TreeNode } from "@pi-workbench/session-store/entries";

/** A prompt and what followed it, up to the next prompt or the next fork. */
export interface TreeTurn {
  first: TreeNode;
  last: TreeNode;
  label?: string;
  /** On the branch that the session continues from. */
  active: boolean;
}

export type TreeRow = { key: string; depth: number } & (
  | ({ kind: "turn"; startsBranch: boolean; isCurrent: boolean } & TreeTurn)
  | { kind: "fold"; hidden: number }
);

const BOOKKEEPING = new Set([
  "label",
  "session_info",
  "custom",
  "usage",
  "model_change",
  "thinking_level_change",
  "context_edit",
  "system",
]);
const KEPT_AT_EACH_END = 2;

/** Children by parent, with entries that say nothing skipped over. -1 holds the roots. */
function visibleChildren(nodes: readonly TreeNode[]): { children: Map<number, number[]>; active: Set<number> } {
  const nearest: number[] = [];
  const children = new Map<number, number[]>();
  for (const [index, { kind, parent }] of nodes.entries()) {
    const above = nearest[parent] ?? -1;
    nearest[index] = BOOKKEEPING.has(kind) ? above : index;
    if (!BOOKKEEPING.has(kind)) children.get(above)?.push(index) ?? children.set(above, [index]);
  }
  const active = new Set<number>();
  for (let index = nodes.length - 1; index !== -1; index = nodes[index]?.parent ?? -1) active.add(index);
  return { children, active };
}

/** Depth first. The middle of a long run without forks or labels is one row, unless its key is in `unfolded`. */
export function treeRows(nodes: readonly TreeNode[], unfolded: ReadonlySet<string>): TreeRow[] {
  const { children, active } = visibleChildren(nodes);
  const rows: TreeRow[] = [];
  const roots = children.get(-1) ?? [];
  const stack = roots.toReversed().map((start) => ({ start, depth: roots.length > 1 ? 1 : 0 }));
  for (let run = stack.pop(); run; run = stack.pop()) {
    const { depth } = run;
    const turns: TreeTurn[] = [];
    let below = [run.start];
    while (below.length === 1) {
      const index = below[0] as number;
      const node = nodes[index] as TreeNode;
      const turn = node.kind === "user" ? undefined : turns.at(-1);
      if (turn) Object.assign(turn, { last: node, label: turn.label ?? node.label });
      else turns.push({ first: node, last: node, label: node.label, active: active.has(index) });
      below = children.get(index) ?? [];
    }
    const key = `fold:${run.start}`;
    const current = below.some((index) => active.has(index)) ? undefined : turns.findLast((turn) => turn.active);
    const folds = turns.length > KEPT_AT_EACH_END * 2 + 1 && !unfolded.has(key);
    for (const [position, turn] of turns.entries()) {
      const hidden =
        folds &&
        !turn.label &&
        turn !== current &&
        position >= KEPT_AT_EACH_END &&
        position < turns.length - KEPT_AT_EACH_END;
      const last = rows.at(-1);
      if (!hidden)
        rows.push({
          key: String(turn.first.at),
          depth,
          kind: "turn",
          startsBranch: position === 0 && depth > 0,
          isCurrent: turn === current,
          ...turn,
        });
      else if (last?.kind === "fold") last.hidden++;
      else rows.push({ key: `${key}:${position}`, depth, kind: "fold", hidden: 1 });
    }
    for (const start of below.toReversed()) stack.push({ start, depth: depth + 1 });
  }
  return rows;
}

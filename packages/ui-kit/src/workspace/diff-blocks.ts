import { type DiffLine, fromPatch } from "../diff/diff-lines.ts";

export interface PairedLine extends DiffLine {
  /** The line that replaces this one, or that it replaces. */
  partner?: PairedLine;
  oldNumber?: number;
}

/** One line or, side by side, the old and the new. */
export type DiffRow = (PairedLine | undefined)[];

export interface DiffBlock {
  /** On the first block of a hunk. */
  heading?: { hunk: number; skipped: number };
  rows: DiffRow[];
}

const BLOCK_ROWS = 16;

function pairUp(lines: PairedLine[], firstOld: number): void {
  let old = firstOld;
  let removed: PairedLine[] = [];
  let paired = 0;
  for (const [i, line] of lines.entries()) {
    if (line.kind !== "added") line.oldNumber = old++;
    if (line.kind !== "added" && (line.kind === "context" || lines[i - 1]?.kind !== "removed"))
      [removed, paired] = [[], 0];
    if (line.kind === "removed") removed.push(line);
    const partner = line.kind === "added" ? removed[paired++] : undefined;
    if (partner) [line.partner, partner.partner] = [partner, line];
  }
}

function sideBySide(line: PairedLine): DiffRow[] {
  if (line.kind === "context") return [[line, line]];
  if (line.kind === "removed") return [[line, line.partner]];
  return line.partner ? [] : [[undefined, line]];
}

export function diffBlocks(patch: string, split: boolean): DiffBlock[] {
  let nextOld = 1;
  return patch
    .split(/(?:^|\n)(?=@@ -)/)
    .filter((part) => part.startsWith("@@ -"))
    .flatMap((text, hunk) => {
      const [, start = "1", count = "1"] = /^@@ -(\d+)(?:,(\d+))?/.exec(text) ?? [];
      const heading = { hunk, skipped: Math.max(0, Number(start) - nextOld) };
      nextOld = Number(start) + Number(count);
      const lines: PairedLine[] = fromPatch(`${text}\n`);
      pairUp(lines, Number(start));
      const rows = split ? lines.flatMap(sideBySide) : lines.map((line) => [line]);
      return Array.from({ length: Math.ceil(rows.length / BLOCK_ROWS) }, (_, i) => ({
        ...(i === 0 && { heading }),
        rows: rows.slice(i * BLOCK_ROWS, (i + 1) * BLOCK_ROWS),
      }));
    });
}

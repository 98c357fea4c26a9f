import { diffLines, diffWordsWithSpace } from "diff";

export type Range = [start: number, end: number];

export interface DiffLine {
  kind: "added" | "removed" | "context" | "gap";
  text: string;
  /** In the old file for a removed line, and otherwise in the new. For a gap, how many lines it skips. */
  number?: number;
  /** The words that differ from the line this one replaces. */
  changed?: Range[];
}

const KINDS: Record<string, DiffLine["kind"] | undefined> = { "+": "added", "-": "removed", " ": "context" };
const MAX_WORD_DIFF_LENGTH = 400;

const splitLines = (text: string): string[] => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));

/** One file's unified diff. Tolerates one that was cut short. */
export function fromPatch(patch: string): DiffLine[] {
  const lines: DiffLine[] = [];
  let next: { old: number; new: number } | undefined;
  for (const line of splitLines(patch)) {
    const hunk = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    const kind = KINDS[line.charAt(0)];
    if (hunk) {
      if (next) lines.push({ kind: "gap", text: "", number: Number(hunk[2]) - next.new });
      next = { old: Number(hunk[1]), new: Number(hunk[2]) };
    } else if (next && kind) {
      lines.push({ kind, text: line.slice(1), number: kind === "removed" ? next.old : next.new });
      if (kind !== "added") next.old++;
      if (kind !== "removed") next.new++;
    }
  }
  return lines;
}

/** The form that pi's edit tool keeps in `details.diff`: a sign, a line number, then the text. */
export function fromNumberedDiff(diff: string): DiffLine[] {
  // It numbers unchanged lines as in the old file.
  let shift = 0;
  const lines = splitLines(diff).map((line): DiffLine => {
    const [, sign = "", number, text = ""] = /^([-+ ]) *(\d+) ?(.*)$/s.exec(line) ?? [];
    const kind = KINDS[sign];
    if (kind === "added") shift++;
    if (kind === "removed") shift--;
    return kind ? { kind, text, number: Number(number) + (kind === "context" ? shift : 0) } : { kind: "gap", text: "" };
  });
  return lines.filter(({ kind }, index) => kind !== "gap" || (index > 0 && index < lines.length - 1));
}

export function fromTexts(before: string, after: string): DiffLine[] {
  const parts = diffLines(before, after, { timeout: 50, ignoreNewlineAtEof: true }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    splitLines(value).map((text): DiffLine => ({ kind: added ? "added" : removed ? "removed" : "context", text })),
  );
}

function markPair(removed: DiffLine, added: DiffLine): void {
  if (removed.text.length + added.text.length > MAX_WORD_DIFF_LENGTH) return;
  const ranges = { removed: [] as Range[], added: [] as Range[] };
  let [left, right, shared] = [0, 0, 0];
  for (const { value, added: isAdded, removed: isRemoved } of diffWordsWithSpace(removed.text, added.text)) {
    if (isAdded) ranges.added.push([right, right + value.length]);
    else if (isRemoved) ranges.removed.push([left, left + value.length]);
    else shared += value.trim().length;
    if (!isAdded) left += value.length;
    if (!isRemoved) right += value.length;
  }
  // Marks on two unrelated lines would only be noise.
  if (shared * 2 < Math.min(removed.text.trim().length, added.text.trim().length)) return;
  removed.changed = ranges.removed;
  added.changed = ranges.added;
}

/** Pairs each run of removed lines with the added lines after it, and marks the words that differ. */
export function withChangedWords(source: DiffLine[]): DiffLine[] {
  const lines = source.map((line) => ({ ...line }));
  let unpaired: DiffLine[] = [];
  for (const [index, line] of lines.entries()) {
    const partner = line.kind === "added" ? unpaired.shift() : undefined;
    if (partner) markPair(partner, line);
    if (line.kind === "removed" && lines[index - 1]?.kind === "removed") unpaired.push(line);
    else if (line.kind !== "added") unpaired = line.kind === "removed" ? [line] : [];
  }
  return lines;
}

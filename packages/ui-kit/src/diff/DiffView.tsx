import { type ReactElement, useMemo, useState } from "react";
import { languageOf, type Token } from "../code/highlighter.ts";
import { useHighlight } from "../code/use-highlight.ts";
import { useLabels } from "../foundation/KitProvider.tsx";
import { type DiffLine, fromPatch, type Range, withChangedWords } from "./diff-lines.ts";

export interface DiffViewProps {
  /** One file's unified diff, or its lines. */
  diff: string | DiffLine[];
  /** Chooses the language to highlight. */
  path?: string;
  /** How many lines to show at first. Default: 40. */
  initialLines?: number;
}

const LINES_PER_STEP = 1000;

/** Cuts the tokens wherever a changed range starts or ends. */
export function paint(tokens: Token[], changed: Range[] = []): ReactElement[] {
  const pieces: ReactElement[] = [];
  let offset = 0;
  for (const [text, color] of tokens) {
    const end = offset + text.length;
    let start = offset;
    for (const cut of [...changed.flat().filter((edge) => edge > offset && edge < end), end]) {
      const Tag = changed.some(([from, to]) => from <= start && start < to) ? "mark" : "span";
      pieces.push(
        <Tag key={pieces.length} style={{ color }}>
          {text.slice(start - offset, cut - offset)}
        </Tag>,
      );
      start = cut;
    }
    offset = end;
  }
  return pieces;
}

export function DiffView({ diff, path = "", initialLines = 40 }: DiffViewProps): ReactElement {
  const labels = useLabels();
  const [limit, setLimit] = useState(initialLines);
  const all = useMemo(() => (typeof diff === "string" ? fromPatch(diff) : diff), [diff]);
  const lines = useMemo(() => withChangedWords(all.slice(0, limit)), [all, limit]);
  const tokens = useHighlight(lines.map(({ text }) => text).join("\n"), languageOf(path));
  return (
    <div className="pw-diff">
      {lines.map(({ kind, text, number, changed }, index) =>
        kind === "gap" ? (
          <div key={index} className="pw-diff-gap">
            {number ? labels.unchangedLines(number) : "⋯"}
          </div>
        ) : (
          <div key={index} className="pw-diff-line" data-kind={kind}>
            <span className="pw-diff-number" aria-hidden>
              {number}
            </span>
            {kind !== "context" && <span className="pw-visually-hidden">{labels[kind]}: </span>}
            <code>{paint(tokens[index] ?? [[text]], changed)}</code>
          </div>
        ),
      )}
      {all.length > limit && (
        <button type="button" className="pw-more" onClick={() => setLimit(limit + LINES_PER_STEP)}>
          {labels.showMoreLines(Math.min(all.length - limit, LINES_PER_STEP))}
        </button>
      )}
    </div>
  );
}

export function DiffStat({ lines }: { lines: DiffLine[] }): ReactElement {
  const count = (kind: DiffLine["kind"]): number => lines.filter((line) => line.kind === kind).length;
  return (
    <span className="pw-diff-stat">
      <span data-kind="added">+{count("added")}</span>
      <span data-kind="removed">−{count("removed")}</span>
    </span>
  );
}

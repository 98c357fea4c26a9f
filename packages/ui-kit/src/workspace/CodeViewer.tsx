import { type ReactElement, useMemo } from "react";
import { languageOf } from "../code/highlighter.ts";
import { useHighlight } from "../code/use-highlight.ts";
import { paint } from "../diff/DiffView.tsx";
import { Blocks, clipLine } from "./Blocks.tsx";

export interface CodeViewerProps {
  text: string;
  /** Names the region, and chooses the language to highlight. */
  path: string;
  /** Marked and scrolled to, counted from 1. */
  line?: number | undefined;
}

const BLOCK_LINES = 20;
/** Highlighted with a block but not shown, so that a comment or string that began above it keeps its colour. */
const LEAD_LINES = 60;

function Block({
  lines,
  first,
  path,
  line,
}: Omit<CodeViewerProps, "text"> & { lines: string[]; first: number }): ReactElement[] {
  const from = Math.max(0, first - LEAD_LINES);
  const shown = lines.slice(from, first + BLOCK_LINES).map(clipLine);
  const tokens = useHighlight(shown.join("\n"), languageOf(path));
  return shown.slice(first - from).map((text, i) => (
    <div key={i} className="pw-diff-line" data-marked={first + i + 1 === line || undefined}>
      <span className="pw-diff-number" aria-hidden>
        {first + i + 1}
      </span>
      <code>{paint(tokens[first - from + i] ?? [[text]])}</code>
    </div>
  ));
}

/** A file of any length. It fills its flex parent. */
export function CodeViewer({ text, path, line }: CodeViewerProps): ReactElement {
  const lines = useMemo(() => text.replace(/\r?\n$/, "").split(/\r?\n/), [text]);
  return (
    <Blocks
      label={path}
      count={Math.ceil(lines.length / BLOCK_LINES)}
      linesIn={() => BLOCK_LINES}
      focus={line && Math.floor((Math.min(line, lines.length) - 1) / BLOCK_LINES)}
    >
      {(index) => <Block lines={lines} first={index * BLOCK_LINES} path={path} line={line} />}
    </Blocks>
  );
}

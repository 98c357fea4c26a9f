import { type ReactElement, useState } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface OutputBoxProps {
  text: string;
  /** Which end stays in view while the rest is folded. Default: the start. */
  keep?: "start" | "end";
}

const FOLDED_LINES = 11;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape sequences start with ESC
const ESCAPE_SEQUENCE = /\u001b\[[\d;?]*[a-z]/gi;

export function OutputBox({ text, keep = "start" }: OutputBoxProps): ReactElement {
  const labels = useLabels();
  const [whole, setWhole] = useState(false);
  const lines = text.replace(ESCAPE_SEQUENCE, "").trimEnd().split("\n");
  const hidden = whole || lines.length <= FOLDED_LINES + 1 ? 0 : lines.length - FOLDED_LINES;
  const shown = keep === "start" ? lines.slice(0, lines.length - hidden) : lines.slice(hidden);
  return (
    <div className="pw-output" data-whole={whole || undefined}>
      <pre tabIndex={0}>{shown.join("\n") || labels.noOutput}</pre>
      {hidden > 0 && (
        <button type="button" className="pw-more" onClick={() => setWhole(true)}>
          {labels.showMoreLines(hidden)}
        </button>
      )}
    </div>
  );
}

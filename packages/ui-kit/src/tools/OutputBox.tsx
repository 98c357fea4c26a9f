import { type ReactElement, useState } from "react";
import { AnsiText } from "../ansi/AnsiText.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface OutputBoxProps {
  text: string;
  /** Which end stays in view while the rest is folded. Default: the start. */
  keep?: "start" | "end";
  /** Never folded, as for a row that find has led to. */
  whole?: boolean;
}

const FOLDED_LINES = 11;

export function OutputBox({ text, keep = "start", ...props }: OutputBoxProps): ReactElement {
  const labels = useLabels();
  const [unfolded, setUnfolded] = useState(false);
  const whole = props.whole || unfolded;
  const lines = text.trimEnd().split("\n");
  const hidden = whole || lines.length <= FOLDED_LINES + 1 ? 0 : lines.length - FOLDED_LINES;
  const shown = keep === "start" ? lines.slice(0, lines.length - hidden) : lines.slice(hidden);
  return (
    <div className="pw-output" data-whole={whole || undefined}>
      <pre tabIndex={0}>
        <AnsiText text={shown.join("\n") || labels.noOutput} />
      </pre>
      {hidden > 0 && (
        <button type="button" className="pw-more" onClick={() => setUnfolded(true)}>
          {labels.showMoreLines(hidden)}
        </button>
      )}
    </div>
  );
}

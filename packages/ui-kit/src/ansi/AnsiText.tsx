import { type CSSProperties, memo, type ReactElement, type ReactNode } from "react";
import { ansiRuns, type Run } from "./runs.ts";
import { PLAIN } from "./style.ts";

export interface AnsiTextProps {
  /** Terminal output, with its escape sequences. */
  text: string;
}

function drawRun({ text, style }: Run, position: number): ReactNode {
  if (style === PLAIN) return text;
  let className = "pw-ansi";
  for (const [name, value] of Object.entries(style)) if (value) className += ` pw-ansi-${name}`;
  const colours = { "--pw-ansi-foreground": style.foreground, "--pw-ansi-background": style.background };
  return (
    <span key={position} className={className} style={colours as CSSProperties}>
      {text}
    </span>
  );
}

/** Inline spans, for use inside a `<pre>`. */
export const AnsiText = memo(function AnsiText({ text }: AnsiTextProps): ReactElement {
  return <>{ansiRuns(text).map(drawRun)}</>;
});

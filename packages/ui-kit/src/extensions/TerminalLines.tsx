import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { AnsiText } from "../ansi/AnsiText.tsx";

export interface TerminalLinesProps {
  /** With ANSI styles, which end at the end of each line. */
  lines: readonly string[];
  /** How many characters fit on a line: called at first, and whenever that changes. */
  onColumns?(columns: number): void;
}

/** The width of `.pw-terminal-ruler`, in characters. */
const RULER_LENGTH = 100;

/** Lines that were laid out for a terminal. */
export function TerminalLines({ lines, onColumns }: TerminalLinesProps): ReactElement {
  const box = useRef<HTMLPreElement>(null);
  const ruler = useRef<HTMLSpanElement>(null);
  const report = useEffectEvent((columns: number) => onColumns?.(columns));
  useEffect(() => {
    const [room, measure] = [box.current, ruler.current];
    if (!room || !measure) return;
    let last = 0;
    const observer = new ResizeObserver(() => {
      const columns = Math.floor((room.clientWidth * RULER_LENGTH) / measure.offsetWidth);
      if (columns > 0 && columns !== last) report(columns);
      last = columns;
    });
    observer.observe(room);
    // It changes when the font arrives.
    observer.observe(measure);
    return () => observer.disconnect();
  }, []);
  return (
    <pre ref={box} className="pw-terminal">
      <span ref={ruler} className="pw-terminal-ruler" />
      <AnsiText text={lines.join("\u001b[0m\n")} />
    </pre>
  );
}

import type { ReactElement } from "react";
import { TerminalLines, type TerminalLinesProps } from "./TerminalLines.tsx";

export interface WidgetListProps extends Pick<TerminalLinesProps, "onColumns"> {
  label: string;
  widgets: readonly { key: string; lines: readonly string[] }[];
}

/** What extensions keep in view beside the composer. */
export function WidgetList({ label, widgets, onColumns }: WidgetListProps): ReactElement | null {
  if (widgets.length === 0) return null;
  return (
    <section className="pw-widgets" aria-label={label} tabIndex={0}>
      {widgets.map(({ key, lines }, position) => (
        <TerminalLines key={key} lines={lines} onColumns={position === 0 ? onColumns : undefined} />
      ))}
    </section>
  );
}

import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { TerminalLines, type TerminalLinesProps } from "./TerminalLines.tsx";

export interface ExtensionRowProps extends TerminalLinesProps {
  labels: { expand: string; collapse: string };
  expandable: boolean;
  expanded: boolean;
  onToggle(expanded: boolean): void;
}

/** A tool call, message or entry as its extension draws it. */
export function ExtensionRow(props: ExtensionRowProps): ReactElement | null {
  const { lines, labels, expandable, expanded, onColumns, onToggle } = props;
  if (lines.length === 0 && !expandable) return null;
  return (
    <div className="pw-extension-row">
      <TerminalLines lines={lines} onColumns={onColumns} />
      {expandable && (
        <IconButton
          label={expanded ? labels.collapse : labels.expand}
          aria-expanded={expanded}
          onClick={() => onToggle(!expanded)}
        >
          {expanded ? <ChevronsDownUp /> : <ChevronsUpDown />}
        </IconButton>
      )}
    </div>
  );
}

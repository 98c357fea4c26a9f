import type { ReactElement } from "react";
import { AnsiText } from "../ansi/AnsiText.tsx";
import { plainText } from "../ansi/runs.ts";

export interface StatusLineProps {
  label: string;
  /** Each text may have ANSI styles. */
  statuses: readonly { key: string; text: string }[];
}

export function StatusLine({ label, statuses }: StatusLineProps): ReactElement | null {
  if (statuses.length === 0) return null;
  return (
    <ul className="pw-status-line" aria-label={label}>
      {statuses.map(({ key, text }) => (
        <li key={key} className="pw-truncate" title={plainText(text)}>
          <AnsiText text={text} />
        </li>
      ))}
    </ul>
  );
}

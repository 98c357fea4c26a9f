import type { ReactElement, ReactNode } from "react";
import { RuntimeMarks, type RuntimeMarksProps } from "./RuntimeMarks.tsx";

export interface RuntimeBarProps extends RuntimeMarksProps {
  /** Such as the name of the tmux session. */
  detail?: string;
  note: string;
  /** The buttons. */
  children?: ReactNode;
}

/** Says which other process has a session, and what can be done about it. */
export function RuntimeBar({ detail, note, children, ...marks }: RuntimeBarProps): ReactElement {
  return (
    <section className="pw-runtime-bar" aria-label={marks.locationLabel} data-activity={marks.activity}>
      <div className="pw-runtime-title">
        <span aria-hidden>
          <RuntimeMarks {...marks} />
        </span>
        <strong>
          {marks.locationLabel} · {marks.activityLabel}
        </strong>
        <span className="pw-hint pw-truncate" title={detail}>
          {detail}
        </span>
      </div>
      <p role="status">{note}</p>
      <div className="pw-runtime-actions">{children}</div>
    </section>
  );
}

import { Tag } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { CopyButton } from "../foundation/CopyButton.tsx";
import { type RowSubject, useReader } from "./reader.ts";

export interface RowActionsProps {
  subject: RowSubject | undefined;
  copyText?: string;
  children: ReactNode;
}

/** The buttons are made when the row is first pointed at or focused, so that scrolling does not pay for them. */
export function RowActions({ subject, copyText, children }: RowActionsProps): ReactElement {
  const { actionsFor, entryLabels } = useReader();
  const [reached, setReached] = useState(false);
  const reach = (): void => setReached(true);
  const label = subject && subject.kind !== "tool" && entryLabels?.[subject.source.entry.id];
  return (
    <article
      className="pw-actionable"
      data-subject={subject?.kind}
      tabIndex={copyText === undefined ? undefined : 0}
      onPointerEnter={reach}
      onFocus={reach}
    >
      {label && (
        <span className="pw-tag">
          <Tag />
          {label}
        </span>
      )}
      {children}
      {reached && subject && (
        <div className="pw-row-actions">
          {copyText !== undefined && <CopyButton text={copyText} />}
          {actionsFor?.(subject).map(({ label, icon, run }) => (
            <IconButton key={label} label={label} onClick={run}>
              {icon}
            </IconButton>
          ))}
        </div>
      )}
    </article>
  );
}

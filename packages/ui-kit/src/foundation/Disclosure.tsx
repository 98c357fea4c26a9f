import { ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

export interface DisclosureProps {
  summary: ReactNode;
  open: boolean;
  onToggle(open: boolean): void;
  children: ReactNode;
}

/** One quiet line that opens. The caller keeps its state, because a virtual list unmounts what is off screen. */
export function Disclosure({ summary, open, onToggle, children }: DisclosureProps): ReactElement {
  return (
    <div className="pw-disclosure">
      <button type="button" aria-expanded={open} onClick={() => onToggle(!open)}>
        {summary}
        <ChevronRight className="pw-chevron" />
      </button>
      {open && <div className="pw-disclosure-body">{children}</div>}
    </div>
  );
}

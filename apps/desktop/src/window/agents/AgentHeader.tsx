import { dollars, IconButton, StatusMark, shortCount } from "@pi-workbench/ui-kit";
import { ArrowLeft } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { type AgentStatus, markOf } from "./state.ts";
import { words } from "./words.ts";

interface AgentHeaderProps {
  name: string;
  status: AgentStatus;
  spent: { cost: number; tokens: number };
  facts: (string | false | undefined)[];
  onBack(): void;
  /** Buttons. */
  children?: ReactNode;
}

export function AgentHeader({ name, status, spent, facts, onBack, children }: AgentHeaderProps): ReactElement {
  const w = words();
  const all = [w.statuses[status], ...facts, w.tokens(shortCount(spent.tokens)), dollars(spent.cost)];
  return (
    <div className="app-agent-header">
      {/* The row that opened this has gone, and would take the keyboard's place with it. */}
      <IconButton label={w.back} autoFocus={document.activeElement?.matches("body, .pw-agent-row")} onClick={onBack}>
        <ArrowLeft />
      </IconButton>
      <StatusMark status={markOf(status)} />
      <strong className="pw-truncate" title={name}>
        {name}
      </strong>
      <div>{children}</div>
      <p className="pw-hint">{all.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

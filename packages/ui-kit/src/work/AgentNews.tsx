import { Info } from "lucide-react";
import type { ReactElement } from "react";
import { Disclosure } from "../foundation/Disclosure.tsx";

export interface AgentNewsProps {
  title: string;
  /** What the agent was told. It may hold a program's output, so it is not Markdown. */
  text: string;
  open: boolean;
  onToggle(open: boolean): void;
}

export function AgentNews({ title, text, open, onToggle }: AgentNewsProps): ReactElement {
  const summary = (
    <>
      <Info />
      <span className="pw-tool-verb">{title}</span>
      {!open && <span className="pw-truncate">{text.split("\n", 1)}</span>}
    </>
  );
  return (
    <Disclosure summary={summary} open={open} onToggle={onToggle}>
      <p className="pw-news">{text}</p>
    </Disclosure>
  );
}

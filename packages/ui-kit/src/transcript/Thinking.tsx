import { Brain } from "lucide-react";
import type { ReactElement } from "react";
import { Disclosure } from "../foundation/Disclosure.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Markdown } from "../markdown/Markdown.tsx";

export interface ThinkingProps {
  text: string;
  streaming?: boolean;
  open: boolean;
  onToggle(open: boolean): void;
}

const PREVIEW_LENGTH = 200;

export function Thinking({ text, streaming, open, onToggle }: ThinkingProps): ReactElement {
  const labels = useLabels();
  const summary = (
    <>
      <Brain className="pw-aside-icon" />
      <span>{streaming ? labels.thinking : labels.thought}</span>
      {!open && (
        <span className="pw-truncate pw-aside-preview">{text.slice(0, PREVIEW_LENGTH).replace(/[*`#]/g, "")}</span>
      )}
    </>
  );
  return (
    <Disclosure summary={summary} open={open} onToggle={onToggle}>
      <div className="pw-aside">
        <Markdown text={text} streaming={streaming} />
      </div>
    </Disclosure>
  );
}

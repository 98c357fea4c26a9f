import { type Content, contentText } from "@pi-workbench/session-store/entries";
import { type ReactElement, useState } from "react";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Images } from "./Images.tsx";

export interface UserMessageProps {
  content: Content;
  /** Sent, and not yet part of the session. */
  pending?: boolean;
  /** A long prompt is otherwise folded. */
  whole?: boolean;
}

const FOLDED_LINES = 15;

export function UserMessage({ content, pending, ...props }: UserMessageProps): ReactElement {
  const labels = useLabels();
  const [whole, setWhole] = useState(false);
  const text = contentText(content);
  const lines = text.split("\n");
  const hidden = whole || props.whole || lines.length <= FOLDED_LINES * 2 ? 0 : lines.length - FOLDED_LINES;
  return (
    <div className="pw-user" data-pending={pending || undefined}>
      <Images content={content} />
      {text && <p>{hidden > 0 ? lines.slice(0, FOLDED_LINES).join("\n") : text}</p>}
      {hidden > 0 && (
        <Button variant="quiet" onClick={() => setWhole(true)}>
          {labels.showMoreLines(hidden)}
        </Button>
      )}
      {pending && <span className="pw-visually-hidden">{labels.sending}</span>}
    </div>
  );
}

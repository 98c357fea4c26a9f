import { type Content, contentText } from "@pi-workbench/session-store/entries";
import type { ReactElement } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Images } from "./Images.tsx";

export interface UserMessageProps {
  content: Content;
  /** Sent, and not yet part of the session. */
  pending?: boolean;
}

export function UserMessage({ content, pending }: UserMessageProps): ReactElement {
  const labels = useLabels();
  const text = contentText(content);
  return (
    <div className="pw-user" data-pending={pending || undefined}>
      <Images content={content} />
      {text && <p>{text}</p>}
      {pending && <span className="pw-visually-hidden">{labels.sending}</span>}
    </div>
  );
}

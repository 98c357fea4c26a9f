import type { ReactElement } from "react";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Markdown } from "../markdown/Markdown.tsx";
import { RequestCard } from "../requests/RequestCard.tsx";
import { type KeepsDraft, useReply } from "../requests/use-reply.ts";

export interface HandoffCardProps extends KeepsDraft {
  title: string;
  /** Markdown. */
  instructions: string;
  onAnswer(answer: { done: boolean; note: string }): unknown;
}

/** Something that only the user can do, such as signing in. */
export function HandoffCard({ title, instructions, draftKey, onAnswer }: HandoffCardProps): ReactElement {
  const { work } = useLabels();
  const { draft: note, setDraft: setNote, busy, error, run } = useReply(draftKey, "");
  const answer = (done: boolean): Promise<void> => run(() => onAnswer({ done, note }));
  return (
    <RequestCard label={work.handoff} title={<strong>{title}</strong>} error={error}>
      <div className="pw-question" tabIndex={0}>
        <Markdown text={instructions} />
      </div>
      <div className="pw-actions">
        <input
          className="pw-input"
          aria-label={work.handoffNote}
          placeholder={work.handoffNote}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        <Button disabled={busy} onClick={() => answer(false)}>
          {work.handoffFailed}
        </Button>
        <Button variant="primary" disabled={busy} onClick={() => answer(true)}>
          {work.handoffDone}
        </Button>
      </div>
    </RequestCard>
  );
}

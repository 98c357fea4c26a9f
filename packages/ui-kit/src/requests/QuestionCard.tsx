import type { ReactElement } from "react";
import { Button } from "../foundation/Button.tsx";
import { Form } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { RequestCard } from "./RequestCard.tsx";
import { type KeepsDraft, useReply } from "./use-reply.ts";

export interface QuestionCardProps extends KeepsDraft {
  style: "select" | "confirm" | "input" | "editor";
  title: string;
  /** The message of a confirm, the placeholder of an input, or the first text of an editor. */
  text?: string;
  options?: string[];
  /** `null` if the user cancels. */
  onAnswer(value: string | boolean | null): unknown;
}

/** A question from an extension. */
export function QuestionCard(props: QuestionCardProps): ReactElement {
  const { style, title, text = "", options = [], draftKey, onAnswer } = props;
  const labels = useLabels();
  const { draft: typed, setDraft: setTyped, busy, error, run } = useReply(draftKey, style === "editor" ? text : "");
  const answer = (value: string | boolean | null): Promise<void> => run(() => onAnswer(value));
  const field = { className: "pw-input", "aria-label": title, value: typed };
  const confirming = style === "confirm";
  return (
    <RequestCard label={title} title={<strong>{title}</strong>} error={error}>
      <Form className="pw-question" onSubmit={() => answer(confirming || typed)}>
        {confirming && <p>{text}</p>}
        {style === "input" && (
          <input {...field} placeholder={text} onChange={(event) => setTyped(event.target.value)} />
        )}
        {style === "editor" && <textarea {...field} rows={6} onChange={(event) => setTyped(event.target.value)} />}
        {[...new Set(options)].map((option) => (
          <button key={option} type="button" className="pw-choice" disabled={busy} onClick={() => answer(option)}>
            {option}
          </button>
        ))}
        <div className="pw-actions">
          <Button disabled={busy} onClick={() => answer(confirming ? false : null)}>
            {confirming ? labels.no : labels.cancel}
          </Button>
          {style !== "select" && (
            <Button type="submit" variant="primary" disabled={busy}>
              {confirming ? labels.yes : labels.submit}
            </Button>
          )}
        </div>
      </Form>
    </RequestCard>
  );
}

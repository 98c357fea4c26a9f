import { type ReactElement, useState } from "react";
import { Button } from "../foundation/Button.tsx";
import { Form } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useAction } from "../foundation/use-action.ts";
import { RequestCard } from "./RequestCard.tsx";

export interface QuestionCardProps {
  style: "select" | "confirm" | "input" | "editor";
  title: string;
  /** The message of a confirm, the placeholder of an input, or the first text of an editor. */
  text?: string;
  options?: string[];
  /** `null` if the user cancels. */
  onAnswer(value: string | boolean | null): unknown;
}

/** A question from an extension. */
export function QuestionCard({ style, title, text = "", options = [], onAnswer }: QuestionCardProps): ReactElement {
  const labels = useLabels();
  const [typed, setTyped] = useState(style === "editor" ? text : "");
  const { busy, error, run } = useAction();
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

import { Pencil } from "lucide-react";
import { type ReactElement, useId } from "react";
import { Button, IconButton } from "../foundation/Button.tsx";
import { Form } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { RequestCard } from "../requests/RequestCard.tsx";
import { type KeepsDraft, useReply } from "../requests/use-reply.ts";

export interface AskedQuestion {
  question: string;
  options: { label: string; description?: string }[];
  multiple?: boolean;
}

export interface AskCardProps extends KeepsDraft {
  questions: AskedQuestion[];
  /** For each question, the chosen labels and then anything typed. `null` if the user declines. */
  onAnswer(answers: string[][] | null): unknown;
}

interface Draft {
  chosen: string[];
  typed: string;
}

const BLANK: Draft = { chosen: [], typed: "" };
const START: { step: number; drafts: Record<number, Draft> } = { step: 0, drafts: {} };
const answerOf = ({ chosen, typed }: Draft = BLANK): string[] => [...chosen, typed.trim()].filter(Boolean);

function Choices(props: AskedQuestion & { draft: Draft; onChange(draft: Draft): void }): ReactElement {
  const { question, options, multiple, draft, onChange } = props;
  const { work } = useLabels();
  const name = useId();
  const toggle = (label: string, on: boolean): Draft =>
    multiple
      ? { ...draft, chosen: on ? [...draft.chosen, label] : draft.chosen.filter((other) => other !== label) }
      : { chosen: [label], typed: "" };
  return (
    <fieldset aria-label={question}>
      {options.map(({ label, description }) => (
        <label key={label} className="pw-choice">
          <input
            type={multiple ? "checkbox" : "radio"}
            name={name}
            checked={draft.chosen.includes(label)}
            onChange={({ target }) => onChange(toggle(label, target.checked))}
          />
          <strong>{label}</strong>
          {description && <span className="pw-hint">{description}</span>}
        </label>
      ))}
      <input
        className="pw-input"
        aria-label={work.ownAnswer}
        placeholder={work.ownAnswer}
        value={draft.typed}
        onChange={({ target }) => onChange({ chosen: multiple ? draft.chosen : [], typed: target.value })}
      />
    </fieldset>
  );
}

/** Questions one at a time, then all the answers together. Nothing is sent before that review. */
export function AskCard({ questions, draftKey, onAnswer }: AskCardProps): ReactElement {
  const { work } = useLabels();
  const { draft: progress, setDraft: setProgress, busy, error, run } = useReply(draftKey, START);
  const { step, drafts } = progress;
  const setStep = (next: number): void => setProgress({ step: next, drafts });
  const current = questions[step];
  const answers = questions.map((_, index) => answerOf(drafts[index]));
  const title = (
    <>
      <strong>{current?.question ?? work.reviewAnswers}</strong>
      {current && questions.length > 1 && (
        <span className="pw-ask-step">{work.questionOf(step + 1, questions.length)}</span>
      )}
    </>
  );
  const forward = step === questions.length - 1 ? work.review : work.next;
  return (
    <RequestCard label={work.questions} title={title} error={error}>
      <Form className="pw-ask" onSubmit={() => (current ? setStep(step + 1) : run(() => onAnswer(answers)))}>
        {current ? (
          <Choices
            {...current}
            draft={drafts[step] ?? BLANK}
            onChange={(draft) => setProgress({ step, drafts: { ...drafts, [step]: draft } })}
          />
        ) : (
          <ol>
            {questions.map(({ question }, index) => (
              <li key={question}>
                <span className="pw-hint">{question}</span>
                <span>{answers[index]?.join(", ")}</span>
                <IconButton label={work.changeAnswer(question)} onClick={() => setStep(index)}>
                  <Pencil />
                </IconButton>
              </li>
            ))}
          </ol>
        )}
        <div className="pw-actions">
          <Button variant="quiet" disabled={busy} onClick={() => run(() => onAnswer(null))}>
            {work.decline}
          </Button>
          {step > 0 && <Button onClick={() => setStep(step - 1)}>{work.back}</Button>}
          <Button type="submit" variant="primary" disabled={busy || answers[step]?.length === 0}>
            {current ? forward : work.sendAnswers}
          </Button>
        </div>
      </Form>
    </RequestCard>
  );
}

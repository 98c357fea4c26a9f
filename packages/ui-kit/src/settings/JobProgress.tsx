import { ExternalLink } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { CopyButton } from "../foundation/CopyButton.tsx";
import { Form, TextField } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";
import { useAction } from "../foundation/use-action.ts";

interface Note {
  text?: string | undefined;
  url?: string;
  code?: string;
}

interface Question {
  id: string;
  message: string;
  secret: boolean;
  placeholder?: string | undefined;
  options?: readonly { id: string; label: string }[] | undefined;
}

export interface JobProgressProps {
  status: "running" | "done" | "failed";
  notes: Note[];
  question: Question | null;
  error?: string;
  onAnswer(questionId: string, answer: string): unknown;
  /** Cancels a job that is running. */
  onDismiss(): void;
}

function NoteLine({ text, url, code }: Note): ReactElement {
  const labels = useLabels();
  const page = url && /^https?:\/\//i.test(url) ? URL.parse(url) : undefined;
  return (
    <>
      {text && <p>{text}</p>}
      {code && (
        <p>
          {labels.enterCode} <code>{code}</code> <CopyButton text={code} />
        </p>
      )}
      {url && (
        <p>
          {page ? (
            <a className="pw-button" data-variant="primary" href={page.href} target="_blank" rel="noreferrer">
              <ExternalLink />
              {labels.openPage(page.host)}
            </a>
          ) : (
            url
          )}
          <CopyButton text={url} />
        </p>
      )}
    </>
  );
}

function Asking({
  id,
  message,
  secret,
  placeholder,
  options,
  onAnswer,
}: Question & Pick<JobProgressProps, "onAnswer">): ReactElement {
  const labels = useLabels();
  const [text, setText] = useState("");
  const { busy, error, run } = useAction();
  return (
    <Form onSubmit={() => run(() => onAnswer(id, text))}>
      {options ? (
        <p>{message}</p>
      ) : (
        <TextField
          autoFocus
          type={secret ? "password" : "text"}
          label={message}
          placeholder={placeholder}
          required={secret}
          value={text}
          onChange={setText}
        />
      )}
      {options?.map((option) => (
        <Button key={option.id} disabled={busy} onClick={() => run(() => onAnswer(id, option.id))}>
          {option.label}
        </Button>
      ))}
      {error && <Banner level="error">{error}</Banner>}
      {!options && (
        <Button type="submit" variant="primary" disabled={busy}>
          {labels.jobContinue}
        </Button>
      )}
    </Form>
  );
}

/** A sign-in or an installation: what it has said, what it asks, and how it ended. */
export function JobProgress({ status, notes, question, error, onAnswer, onDismiss }: JobProgressProps): ReactElement {
  const labels = useLabels();
  return (
    <div className="pw-job">
      <div aria-live="polite">
        {notes.map((note, index) => (
          <NoteLine key={index} {...note} />
        ))}
      </div>
      {question && <Asking key={question.id} {...question} onAnswer={onAnswer} />}
      {error && <Banner level="error">{error}</Banner>}
      <div className="pw-actions">
        <StatusMark status={question ? "waiting" : status} />
        <Button onClick={onDismiss}>{status === "running" ? labels.jobCancel : labels.dismiss}</Button>
      </div>
    </div>
  );
}

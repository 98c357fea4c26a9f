import { type ReactElement, useRef, useState } from "react";
import { Banner } from "./Banner.tsx";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { Form } from "./Form.tsx";
import { useAction } from "./use-action.ts";

export interface TextDialogProps {
  title: string;
  description?: string;
  initialText: string;
  submitLabel: string;
  multiline?: boolean;
  /** The dialog closes when it succeeds. A rejection is shown, and the text is kept. */
  onSubmit(text: string): unknown;
  onClose(): void;
}

/** Asks for one piece of text. */
export function TextDialog({
  title,
  description,
  initialText,
  submitLabel,
  multiline,
  onSubmit,
  onClose,
}: TextDialogProps): ReactElement {
  const [text, setText] = useState(initialText);
  const { busy, error, run } = useAction();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = multiline ? "textarea" : "input";
  const submit = async (): Promise<void> => {
    await onSubmit(text);
    onClose();
  };
  return (
    <Dialog title={title} description={description} initialFocus={field} onClose={onClose}>
      <Form className="pw-setup-form" onSubmit={() => run(submit)}>
        <Field
          ref={field}
          className="pw-input"
          aria-label={title}
          rows={multiline ? 8 : undefined}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onFocus={({ target }) => !multiline && target.select()}
        />
        {error && <Banner level="error">{error}</Banner>}
        <div className="pw-actions">
          <Button type="submit" variant="primary" disabled={busy}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

import { type ReactElement, useRef, useState } from "react";
import { FormDialog } from "./FormDialog.tsx";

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
export function TextDialog({ initialText, multiline, onSubmit, ...dialog }: TextDialogProps): ReactElement {
  const [text, setText] = useState(initialText);
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = multiline ? "textarea" : "input";
  return (
    <FormDialog {...dialog} initialFocus={field} onSubmit={() => onSubmit(text)}>
      <Field
        ref={field}
        className="pw-input"
        aria-label={dialog.title}
        rows={multiline ? 8 : undefined}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onFocus={({ target }) => !multiline && target.select()}
      />
    </FormDialog>
  );
}

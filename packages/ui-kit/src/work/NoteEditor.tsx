import { type ReactElement, useEffect, useRef, useState } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { Form } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useAction } from "../foundation/use-action.ts";

export interface NoteEditorProps {
  initialText?: string;
  /** It closes when this succeeds. A rejection is shown, and the text is kept. */
  onSave(text: string): unknown;
  onClose(): void;
}

export function NoteEditor({ initialText = "", onSave, onClose }: NoteEditorProps): ReactElement {
  const { work, cancel } = useLabels();
  const [text, setText] = useState(initialText);
  const { busy, error, run } = useAction();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  const save = async (): Promise<void> => {
    await onSave(text);
    onClose();
  };
  return (
    <Form className="pw-note-editor" onSubmit={() => run(save)}>
      <textarea
        ref={field}
        className="pw-input"
        aria-label={work.noteText}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {error && <Banner level="error">{error}</Banner>}
      <div className="pw-actions">
        <Button onClick={onClose}>{cancel}</Button>
        <Button type="submit" variant="primary" disabled={busy || !text.trim()}>
          {work.save}
        </Button>
      </div>
    </Form>
  );
}

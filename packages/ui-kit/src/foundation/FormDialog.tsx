import { type ReactElement, type ReactNode, useId } from "react";
import { Banner } from "./Banner.tsx";
import { Button } from "./Button.tsx";
import { Dialog, type DialogProps } from "./Dialog.tsx";
import { Form } from "./Form.tsx";
import { StatusMark } from "./StatusMark.tsx";
import { useAction } from "./use-action.ts";

export interface FormDialogProps extends Omit<DialogProps, "children"> {
  submitLabel: string;
  /** The dialog closes when it succeeds. A rejection is shown, and what was typed is kept. */
  onSubmit(): unknown;
  children?: ReactNode;
}

export function FormDialog({ submitLabel, onSubmit, children, ...dialog }: FormDialogProps): ReactElement {
  const { busy, error, run } = useAction();
  const submit = async (): Promise<void> => {
    await onSubmit();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <Form className="pw-setup-form" onSubmit={() => run(submit)}>
        {children}
        {error && <Banner level="error">{error}</Banner>}
        <div className="pw-actions">
          {busy && <StatusMark status="running" />}
          <Button type="submit" variant="primary" disabled={busy}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export interface TextAreaFieldProps {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}

export function TextAreaField({ label, hint, value, onChange }: TextAreaFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="pw-field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="pw-input"
        rows={Math.min(6, value.split("\n").length + 1)}
        spellCheck={false}
        aria-describedby={hint && `${id}-hint`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {hint && (
        <p id={`${id}-hint`} className="pw-hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export interface SelectFieldProps {
  label: string;
  value: string;
  /** A value that has no name here is shown as it is. */
  names: Record<string, string>;
  onChange(value: string): void;
}

export function SelectField({ label, value, names, onChange }: SelectFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="pw-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} className="pw-input" value={value} onChange={({ target }) => onChange(target.value)}>
        {Object.entries({ ...names, [value]: names[value] ?? value }).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

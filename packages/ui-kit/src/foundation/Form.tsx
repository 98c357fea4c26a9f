import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";
import { Banner } from "./Banner.tsx";
import { Button } from "./Button.tsx";
import { isComposing } from "./keys.ts";
import { StatusMark } from "./StatusMark.tsx";
import { useAction } from "./use-action.ts";

export interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit(): void;
}

/** A form that is not submitted by the Enter that ends an IME composition. */
export function Form({ onSubmit, ...props }: FormProps): ReactElement {
  return (
    <form
      {...props}
      onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

export interface ActionFormProps {
  submitLabel: string;
  /** While false, it cannot be submitted. */
  complete?: boolean;
  /** A rejection is shown, and what was typed is kept. */
  onSubmit(): unknown;
  children?: ReactNode;
}

/** A form with one button, which waits for its action. */
export function ActionForm({ submitLabel, complete = true, onSubmit, children }: ActionFormProps): ReactElement {
  const { busy, error, run } = useAction();
  return (
    <Form className="pw-setup-form" onSubmit={() => run(onSubmit)}>
      {children}
      {error && <Banner level="error">{error}</Banner>}
      <div className="pw-actions">
        {busy && <StatusMark status="running" />}
        <Button type="submit" variant="primary" disabled={busy || !complete}>
          {submitLabel}
        </Button>
      </div>
    </Form>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  children(control: { id: string; className: string; "aria-describedby"?: string }): ReactNode;
}

function Field({ label, hint, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="pw-field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: "pw-input", "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="pw-hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  hint?: string;
  onChange(value: string): void;
}

export function TextField({ label, hint, onChange, ...props }: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => onChange(target.value)}
          {...props}
        />
      )}
    </Field>
  );
}

export interface TextAreaFieldProps {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}

export function TextAreaField({ label, hint, value, onChange }: TextAreaFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <textarea
          {...control}
          rows={Math.min(6, value.split("\n").length + 1)}
          spellCheck={false}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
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
  return (
    <Field label={label}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(target.value)}>
          {Object.entries({ ...names, [value]: names[value] ?? value }).map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

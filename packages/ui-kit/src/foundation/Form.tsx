import { type ComponentProps, type ReactElement, useId } from "react";
import { isComposing } from "./keys.ts";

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

export interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  hint?: string;
  onChange(value: string): void;
}

export function TextField({ label, hint, onChange, ...props }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="pw-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="pw-input"
        autoComplete="off"
        spellCheck={false}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.target.value)}
        {...props}
      />
      {hint && (
        <p id={`${id}-hint`} className="pw-hint">
          {hint}
        </p>
      )}
    </div>
  );
}

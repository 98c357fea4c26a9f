import { type ReactElement, useId } from "react";

export interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  choices: { value: Value; name: string }[];
  onChange(value: NoInfer<Value>): void;
}

/** A few choices, all in view. */
export function Segmented<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: SegmentedProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className="pw-tabs" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.name}
        </label>
      ))}
    </div>
  );
}

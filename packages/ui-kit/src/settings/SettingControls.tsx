import { type ReactElement, type ReactNode, useId, useState } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Form } from "../foundation/Form.tsx";
import { useAction } from "../foundation/use-action.ts";
import { SettingRow, type SettingRowProps } from "./SettingsGroup.tsx";

interface SettingProps<Value> extends Omit<SettingRowProps, "htmlFor"> {
  value: Value;
  disabled?: boolean | undefined;
  /** The new value shows while this is pending. A rejection is shown in the row. */
  onChange(value: NoInfer<Value>): unknown;
}

interface Saving<Value> {
  shown: Value;
  save(value: Value): Promise<void>;
  control: { id: string; disabled: boolean | undefined; "aria-describedby": string | undefined };
  row(control: ReactNode): ReactElement;
}

function useSaving<Value>({
  value,
  disabled,
  onChange,
  details,
  children,
  ...row
}: SettingProps<Value>): Saving<Value> {
  const id = useId();
  const { busy, error, run } = useAction();
  const [pending, setPending] = useState(value);
  return {
    shown: busy ? pending : value,
    save(next) {
      setPending(next);
      return run(() => onChange(next));
    },
    control: { id, disabled, "aria-describedby": row.hint ? `${id}-hint` : undefined },
    row: (control) => (
      <SettingRow {...row} htmlFor={id} details={error ? <Banner level="error">{error}</Banner> : details}>
        {children}
        {control}
      </SettingRow>
    ),
  };
}

export type SwitchSettingProps = SettingProps<boolean>;

export function SwitchSetting(props: SwitchSettingProps): ReactElement {
  const { shown, save, control, row } = useSaving(props);
  return row(
    <button
      {...control}
      type="button"
      role="switch"
      className="pw-switch"
      aria-checked={shown}
      onClick={() => save(!shown)}
    />,
  );
}

export interface ChoiceSettingProps<Value extends string> extends SettingProps<Value> {
  names: Record<Value, string>;
}

export function ChoiceSetting<Value extends string>({ names, ...props }: ChoiceSettingProps<Value>): ReactElement {
  const { shown, save, control, row } = useSaving(props);
  return row(
    <select {...control} className="pw-input" value={shown} onChange={({ target }) => save(target.value as Value)}>
      {Object.entries<string>(names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>,
  );
}

export interface TextSettingProps extends SettingProps<string> {
  placeholder?: string;
}

/** Saves on Enter and when it loses the focus. Text that was refused stays in the field. */
export function TextSetting({ placeholder, onChange, ...props }: TextSettingProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const { save, control, row } = useSaving({
    ...props,
    async onChange(text) {
      await onChange(text.trim());
      setTyped((latest) => (latest === text ? undefined : latest));
    },
  });
  const commit = (): unknown => (typed === undefined || typed === props.value ? setTyped(undefined) : save(typed));
  return row(
    <Form onSubmit={commit}>
      <input
        {...control}
        className="pw-input"
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder}
        value={typed ?? props.value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
      />
    </Form>,
  );
}

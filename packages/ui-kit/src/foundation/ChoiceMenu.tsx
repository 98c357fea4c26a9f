import { Menu } from "@base-ui/react/menu";
import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./Button.tsx";

export interface ChoiceMenuProps<Value extends string> {
  label: string;
  icon?: ReactNode;
  value: Value;
  choices: { value: Value; name: string; hint?: string }[];
  /** Hides the name, for a crowded bar. */
  iconOnly?: boolean;
  onChange(value: Value): void;
}

/** A quiet button that shows the current choice and opens a short list of the others. */
export function ChoiceMenu<Value extends string>({
  label,
  icon,
  value,
  choices,
  iconOnly,
  onChange,
}: ChoiceMenuProps<Value>): ReactElement {
  const current = choices.find((choice) => choice.value === value)?.name ?? value;
  return (
    <Menu.Root>
      <Menu.Trigger
        render={
          <Button
            variant="quiet"
            aria-label={`${label}: ${current}`}
            title={`${label}: ${current}`}
            data-value={value}
          />
        }
      >
        {icon}
        {!iconOnly && <span className="pw-truncate">{current}</span>}
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Positioner className="pw-positioner" side="top" align="start" sideOffset={6}>
          <Menu.Popup className="pw-popup">
            <Menu.RadioGroup value={value} onValueChange={onChange}>
              {choices.map((choice) => (
                <Menu.RadioItem key={choice.value} className="pw-option" value={choice.value} closeOnClick>
                  {choice.name}
                  {choice.hint && <span className="pw-hint">{choice.hint}</span>}
                  <Menu.RadioItemIndicator className="pw-option-check" keepMounted>
                    <Check />
                  </Menu.RadioItemIndicator>
                </Menu.RadioItem>
              ))}
            </Menu.RadioGroup>
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

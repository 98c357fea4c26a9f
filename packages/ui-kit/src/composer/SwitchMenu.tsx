import { Menu } from "@base-ui/react/menu";
import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "../foundation/Button.tsx";

export interface SwitchMenuProps<Value extends string> {
  label: string;
  icon: ReactNode;
  /** Shown beside the icon, for a change that is about to happen. */
  preview?: string;
  switches: { value: Value; name: string; hint?: string; on: boolean; locked?: boolean }[];
  onChange(value: Value, on: boolean): void;
}

/** A quiet button that opens a few independent switches. */
export function SwitchMenu<Value extends string>({
  label,
  icon,
  preview,
  switches,
  onChange,
}: SwitchMenuProps<Value>): ReactElement {
  const on = switches.filter(({ on }) => on).map(({ name }) => name);
  const title = [label, preview ?? on.join(", ")].filter(Boolean).join(": ");
  return (
    <Menu.Root>
      <Menu.Trigger
        render={
          <Button
            variant="quiet"
            className="pw-switch-menu"
            aria-label={title}
            title={title}
            data-on={on.length > 0 || undefined}
          />
        }
      >
        {icon}
        {preview && <span className="pw-truncate">{preview}</span>}
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Positioner className="pw-positioner" side="top" align="start" sideOffset={6}>
          <Menu.Popup className="pw-popup">
            {switches.map(({ value, name, hint, on, locked }) => (
              <Menu.CheckboxItem
                key={value}
                className="pw-option"
                checked={on}
                disabled={locked}
                onCheckedChange={(next) => onChange(value, next)}
              >
                {name}
                {hint && <span className="pw-hint">{hint}</span>}
                <Menu.CheckboxItemIndicator className="pw-option-check" keepMounted>
                  <Check />
                </Menu.CheckboxItemIndicator>
              </Menu.CheckboxItem>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}

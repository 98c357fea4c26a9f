import { type ReactElement, useState } from "react";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface ShortcutFieldProps {
  /** The keys as people read them. Empty for none. */
  keys: string;
  /** Gets the next key that is not a modifier, or null for Backspace. Escape and Tab leave it as it was. */
  onRecord(event: KeyboardEvent | null): void;
}

/** A button that, once pressed, listens for a new shortcut. */
export function ShortcutField({ keys, onRecord }: ShortcutFieldProps): ReactElement {
  const labels = useLabels();
  const [listening, setListening] = useState(false);
  return (
    <Button
      aria-pressed={listening}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        setListening(!listening);
      }}
      onBlur={() => setListening(false)}
      onKeyDown={(event) => {
        if (!listening || ["Control", "Meta", "Alt", "Shift", "Tab"].includes(event.key)) return;
        event.preventDefault();
        setListening(false);
        if (event.key !== "Escape") onRecord(event.key === "Backspace" ? null : event.nativeEvent);
      }}
    >
      {listening ? labels.pressKeys : keys || labels.noShortcut}
    </Button>
  );
}

import { ArrowUp, Square } from "lucide-react";
import type { KeyboardEvent, ReactElement, ReactNode, Ref } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { isComposing } from "../foundation/keys.ts";

export interface ComposerProps {
  value: string;
  /** Shows Stop. Sending stays possible, to steer the run. */
  running?: boolean;
  /** Typing stays possible, so that nothing is lost. */
  sendDisabled?: boolean;
  /** Pickers, shown under the text. */
  children?: ReactNode;
  ref?: Ref<HTMLTextAreaElement>;
  onChange(value: string): void;
  onSend(): void;
  onStop?(): void;
}

export function Composer({
  value,
  running,
  sendDisabled,
  children,
  ref,
  onChange,
  onSend,
  onStop,
}: ComposerProps): ReactElement {
  const labels = useLabels();
  const canSend = !sendDisabled && /\S/.test(value);

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Escape" && running) onStop?.();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (canSend) onSend();
  }

  return (
    <div className="pw-composer">
      <textarea
        ref={ref}
        aria-label={labels.message}
        placeholder={running ? labels.steerPlaceholder : labels.promptPlaceholder}
        rows={2}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="pw-composer-bar">
        <div>{children}</div>
        {running && (
          <IconButton className="pw-stop" variant="secondary" label={labels.stop} onClick={onStop}>
            <Square />
          </IconButton>
        )}
        <IconButton variant="primary" label={labels.send} disabled={!canSend} onClick={onSend}>
          <ArrowUp />
        </IconButton>
      </div>
    </div>
  );
}

import { ChevronDown, ChevronUp, X } from "lucide-react";
import type { ReactElement, Ref } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { isComposing } from "../foundation/keys.ts";

export interface FindBarProps {
  text: string;
  /** `undefined` while it is being looked for. */
  count: number | undefined;
  /** From 0. */
  index: number;
  ref?: Ref<HTMLInputElement>;
  onChange(text: string): void;
  onStep(by: 1 | -1): void;
  onClose(): void;
}

export function FindBar({ text, count, index, ref, onChange, onStep, onClose }: FindBarProps): ReactElement {
  const labels = useLabels();
  return (
    <search className="pw-popup pw-find">
      <input
        ref={ref}
        className="pw-input"
        aria-label={labels.find}
        placeholder={labels.find}
        maxLength={1000}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (isComposing(event)) return;
          if (event.key === "Enter") onStep(event.shiftKey ? 1 : -1);
          if (event.key === "Escape") onClose();
        }}
      />
      <span className="pw-hint" aria-live="polite">
        {text && count !== undefined && labels.matchCount(index + 1, count)}
      </span>
      <IconButton label={labels.previousMatch} disabled={!count} onClick={() => onStep(-1)}>
        <ChevronUp />
      </IconButton>
      <IconButton label={labels.nextMatch} disabled={!count} onClick={() => onStep(1)}>
        <ChevronDown />
      </IconButton>
      <IconButton label={labels.close} onClick={onClose}>
        <X />
      </IconButton>
    </search>
  );
}

import { CornerDownRight } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface NextPromptProps {
  text: string;
  onUse(): void;
}

/** A suggested next prompt. */
export function NextPrompt({ text, onUse }: NextPromptProps): ReactElement {
  return (
    <Button
      className="pw-next-prompt"
      variant="quiet"
      aria-label={useLabels().work.useSuggestion(text)}
      onClick={onUse}
    >
      <CornerDownRight />
      <span className="pw-truncate">{text}</span>
      <kbd>→</kbd>
    </Button>
  );
}

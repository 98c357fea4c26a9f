import { Brain } from "lucide-react";
import type { ReactNode } from "react";
import { ChoiceMenu } from "../foundation/ChoiceMenu.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface ThinkingPickerProps<Level extends string> {
  /** Those that the model supports. With fewer than two there is nothing to show. */
  levels: Level[];
  value: Level;
  onChange(level: Level): void;
}

export function ThinkingPicker<Level extends string>({
  levels,
  value,
  onChange,
}: ThinkingPickerProps<Level>): ReactNode {
  const labels = useLabels();
  const choices = levels.map((level) => ({ value: level, name: labels.thinkingLevelName(level) }));
  return (
    levels.length > 1 && (
      <ChoiceMenu
        label={labels.thinkingLevel}
        icon={<Brain className="pw-thinking-icon" />}
        value={value}
        choices={choices}
        onChange={onChange}
      />
    )
  );
}

import { X } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface FileTabsProps {
  tabs: { id: string; title: string; unsaved?: boolean }[];
  selected?: string | undefined;
  onSelect(id: string): void;
  onClose(id: string): void;
}

/** Open files or terminals, each of which can be closed. */
export function FileTabs({ tabs, selected, onSelect, onClose }: FileTabsProps): ReactElement {
  const labels = useLabels();
  return (
    <div className="pw-file-tabs">
      {tabs.map(({ id, title, unsaved }) => (
        <div key={id} data-selected={id === selected || undefined}>
          <button type="button" aria-current={id === selected} onClick={() => onSelect(id)}>
            {title}
            {unsaved && (
              <span role="img" aria-label={labels.unsaved}>
                {" •"}
              </span>
            )}
          </button>
          <IconButton label={labels.closeNamed(title)} onClick={() => onClose(id)}>
            <X />
          </IconButton>
        </div>
      ))}
    </div>
  );
}

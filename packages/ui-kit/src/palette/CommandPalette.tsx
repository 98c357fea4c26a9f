import { type ReactElement, useRef, useState } from "react";
import type { MenuAction } from "../foundation/ActionMenu.tsx";
import { Dialog } from "../foundation/Dialog.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useListKeys } from "../foundation/use-list-keys.ts";

export interface CommandPaletteProps {
  /** What to offer for the text typed so far, best first. */
  find(query: string): MenuAction[];
  onClose(): void;
}

export function CommandPalette({ find, onClose }: CommandPaletteProps): ReactElement {
  const labels = useLabels();
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const found = find(query);
  const list = useListKeys(found.length, query, (index) => {
    onClose();
    found[index]?.run();
  });
  return (
    <Dialog title={labels.palette} initialFocus={field} onClose={onClose}>
      <input
        ref={field}
        className="pw-input"
        role="combobox"
        aria-expanded={found.length > 0}
        aria-label={labels.palettePlaceholder}
        placeholder={labels.palettePlaceholder}
        {...list.fieldProps}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={list.onKeyDown}
      />
      {found.length === 0 && (
        <p className="pw-hint" role="status">
          {labels.paletteEmpty}
        </p>
      )}
      <div className="pw-palette" role="listbox" {...list.listProps} aria-label={labels.palette} tabIndex={0}>
        {found.map(({ title, icon, hint }, index) => (
          <div key={index} className="pw-option" {...list.optionProps(index)}>
            {icon}
            <span className="pw-truncate">{title}</span>
            {hint && <kbd className="pw-keys">{hint}</kbd>}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

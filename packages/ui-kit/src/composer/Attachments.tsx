import { File, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface AttachmentChip {
  id: string;
  name: string;
  /** For an image: a `data:` URL. */
  preview?: string;
}

export function Attachments({ items, onRemove }: { items: AttachmentChip[]; onRemove?(id: string): void }): ReactNode {
  const labels = useLabels();
  if (items.length === 0) return null;
  return (
    <ul className="pw-attachments" aria-label={labels.attachments}>
      {items.map(({ id, name, preview }) => (
        <li key={id}>
          {preview ? <img src={preview} alt="" /> : <File />}
          <span className="pw-truncate">{name}</span>
          <IconButton label={labels.removeNamed(name)} onClick={() => onRemove?.(id)}>
            <X />
          </IconButton>
        </li>
      ))}
    </ul>
  );
}

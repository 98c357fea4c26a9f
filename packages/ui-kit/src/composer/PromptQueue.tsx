import { GripVertical, Paperclip, Pencil, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface QueuedPrompt {
  id: string;
  text: string;
  attachments?: unknown[];
}

export interface PromptQueueProps {
  items: QueuedPrompt[];
  paused: boolean;
  onEdit(item: QueuedPrompt): void;
  onRemove(id: string): void;
  onMove(id: string, index: number): void;
  onResume(): void;
}

export function PromptQueue({ items, paused, onEdit, onRemove, onMove, onResume }: PromptQueueProps): ReactElement {
  const labels = useLabels();
  const [drag, setDrag] = useState<{ id: string; over?: number }>();
  return (
    <section className="pw-queue" aria-label={labels.queue}>
      <div className="pw-queue-title">
        <span className="pw-hint">{paused ? labels.queuePaused(items.length) : labels.queued(items.length)}</span>
        {paused && <Button onClick={onResume}>{labels.resume}</Button>}
      </div>
      <ol>
        {items.map((item, index) => (
          <li
            key={item.id}
            draggable
            data-over={(drag?.over === index && drag.id !== item.id) || undefined}
            onDragStart={() => setDrag({ id: item.id })}
            onDragEnd={() => setDrag(undefined)}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.over !== index) setDrag({ ...drag, over: index });
            }}
            onDrop={() => drag && drag.id !== item.id && onMove(drag.id, index)}
          >
            <IconButton
              label={labels.reorder}
              onKeyDown={(event) => {
                const target = index + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0);
                if (target === index) return;
                event.preventDefault();
                if (items[target]) onMove(item.id, target);
              }}
            >
              <GripVertical />
            </IconButton>
            <span className="pw-truncate">{item.text.slice(0, 300)}</span>
            {Boolean(item.attachments?.length) && <Paperclip role="img" aria-label={labels.attachments} />}
            <IconButton label={labels.edit} onClick={() => onEdit(item)}>
              <Pencil />
            </IconButton>
            <IconButton label={labels.remove} onClick={() => onRemove(item.id)}>
              <X />
            </IconButton>
          </li>
        ))}
      </ol>
    </section>
  );
}

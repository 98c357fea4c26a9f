import { isBlank, type QueueItem, type QueueState } from "../../protocol/composer.ts";
import { ProtocolError } from "../../protocol/errors.ts";

export type QueueChange = (items: QueueItem[], item: QueueItem) => QueueItem[];

/** An empty queue is never paused, so that a Stop long ago cannot hold up the next message. */
export function withItems({ revision, paused }: QueueState, items: QueueItem[]): QueueState {
  return { revision: revision + 1, paused: paused && items.length > 0, items };
}

export function changeQueue(
  queue: QueueState,
  { revision, id }: { revision: number; id: string },
  change: QueueChange,
): QueueState {
  if (revision !== queue.revision) throw new ProtocolError("conflict", "The queue has changed since it was shown.");
  const item = queue.items.find((other) => other.id === id);
  if (!item) throw new ProtocolError("not_found", "That message is no longer in the queue.");
  return withItems(queue, change(queue.items, item));
}

export const removing: QueueChange = (items, item) => items.filter((other) => other !== item);

export function editing(text: string): QueueChange {
  return (items, item) => {
    if (isBlank({ ...item, text }))
      throw new ProtocolError("bad_request", "A queued message cannot be empty. Remove it instead.");
    return items.with(items.indexOf(item), { ...item, text });
  };
}

export function moving(index: number): QueueChange {
  return (items, item) => removing(items, item).toSpliced(index, 0, item);
}

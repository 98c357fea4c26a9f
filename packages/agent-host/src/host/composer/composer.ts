import type { Draft, QueueItem } from "../../protocol/composer.ts";
import type { Choice } from "../../protocol/engine-table.ts";
import type { SessionView } from "../sessions/session-view.ts";
import { undelivered, whenReleased } from "./delivery.ts";
import { changeQueue, type QueueChange, withItems } from "./queue.ts";
import type { ComposerRecord, ComposerRecords, Sending } from "./records.ts";

const REMEMBERED_IDS = 100;

const hasParagraph = (text: string, paragraph: string): boolean => `\n\n${text}\n\n`.includes(`\n\n${paragraph}\n\n`);

/** A session's words that are not in its file: the draft, the queue, and prompts on their way. All of it is on disk. */
export class Composer {
  readonly #view: SessionView;
  readonly #records: ComposerRecords;
  readonly #name: string;
  readonly #onChange: () => void;
  #record: ComposerRecord;

  constructor(view: SessionView, records: ComposerRecords, onChange: () => void) {
    const { name, record, problem } = records.open(view.state);
    this.#view = view;
    this.#records = records;
    this.#name = name;
    this.#onChange = onChange;
    this.#record = { ...record, queue: { ...record.queue, paused: record.queue.items.length > 0 } };
    view.emit({ type: "facts", facts: { draft: record.draft, queue: this.#record.queue } });
    if (view.state.path === null) view.emit({ type: "set", fields: record.choice });
    if (problem) view.notifyError(problem);
  }

  get record(): Readonly<ComposerRecord> {
    return this.#record;
  }

  /** The item to send when the session is next idle. */
  get nextItem(): QueueItem | undefined {
    return this.#record.queue.paused ? undefined : this.#record.queue.items[0];
  }

  /** Hands back the prompts that an earlier host took and never delivered. */
  async recover(): Promise<void> {
    if (this.#record.sending.length === 0) return;
    await whenReleased(this.#view.state.path);
    const lost = await undelivered(this.#view.state.path, this.#record.sending);
    let { draft } = this.#record;
    for (const { text, attachments } of lost.filter(({ queued }) => !queued).reverse()) {
      const others = draft.attachments.filter(({ id }) => !attachments.some((own) => own.id === id));
      const joined = hasParagraph(draft.text, text) ? draft.text : [text, draft.text].filter(Boolean).join("\n\n");
      draft = { text: joined, attachments: [...attachments, ...others], updated: Date.now(), origin: "" };
    }
    this.#update({ draft, queue: this.#requeued(lost), sending: [] });
  }

  setDraft(draft: Draft, origin: string): void {
    this.#update({ draft: { ...draft, origin, updated: Date.now() } });
  }

  /** Moves a prompt out of the queue or the draft, in the same write. */
  beginSending(clientId: string, { text, attachments }: Draft): Sending {
    const { draft, queue, sending } = this.#record;
    const rest = queue.items.filter(({ id }) => id !== clientId);
    const prompt = { clientId, text, attachments, since: Date.now(), queued: rest.length < queue.items.length };
    const wasDraft =
      !prompt.queued && draft.text.trim() === text.trim() && draft.attachments.length === attachments.length;
    this.#update({
      ...this.#taking(clientId),
      sending: [...sending, prompt],
      queue: prompt.queued ? withItems(queue, rest) : queue,
      // With its origin, so that the window that sent it keeps whatever has been typed since.
      draft: wasDraft ? { ...draft, text: "", attachments: [], updated: Date.now() } : draft,
    });
    return prompt;
  }

  endSending(prompt: Sending, delivered: boolean): void {
    const { sending, taken } = this.#record;
    const ended = { sending: sending.filter((other) => other !== prompt) };
    if (delivered) this.#updateOrNotify(ended);
    else if (prompt.queued) this.#updateOrNotify({ ...ended, queue: this.#requeued([prompt]) });
    else this.#updateOrNotify({ ...ended, taken: taken.filter((id) => id !== prompt.clientId) });
  }

  enqueue(clientId: string, message: Draft): void {
    const { queue, taken } = this.#record;
    if (taken.includes(clientId)) return;
    this.#update({
      ...this.#taking(clientId),
      queue: withItems(queue, [...queue.items, { ...message, id: clientId }]),
    });
  }

  changeQueue(target: { revision: number; id: string }, change: QueueChange): void {
    this.#update({ queue: changeQueue(this.#record.queue, target, change) });
  }

  setPaused(paused: boolean): void {
    const { queue } = this.#record;
    if (queue.items.length > 0 && queue.paused !== paused) this.#updateOrNotify({ queue: { ...queue, paused } });
  }

  setUnread(unread: boolean): void {
    if (unread !== this.#record.unread) this.#updateOrNotify({ unread });
  }

  rememberChoice(choice: Choice): void {
    this.#updateOrNotify({ choice: { ...this.#record.choice, ...choice } });
  }

  #taking(clientId: string): Partial<ComposerRecord> {
    return {
      prompted: true,
      taken: [...this.#record.taken.filter((id) => id !== clientId), clientId].slice(-REMEMBERED_IDS),
    };
  }

  #requeued(prompts: Sending[]): ComposerRecord["queue"] {
    const { queue } = this.#record;
    const items = prompts
      .filter(({ queued }) => queued)
      .map(({ clientId: id, text, attachments }) => ({ id, text, attachments }));
    return items.length > 0 ? withItems({ ...queue, paused: true }, [...items, ...queue.items]) : queue;
  }

  /** Changes nothing if it cannot be saved. */
  #update(changes: Partial<ComposerRecord>): void {
    this.#save(changes);
    this.#show(changes);
  }

  /** For what has happened whether or not it can be saved. */
  #updateOrNotify(changes: Partial<ComposerRecord>): void {
    try {
      this.#save(changes);
    } catch (error) {
      this.#view.notifyError(error);
    }
    this.#show(changes);
  }

  #save(changes: Partial<ComposerRecord>): void {
    this.#records.write(this.#name, { ...this.#record, ...changes, path: this.#view.state.path });
  }

  #show(changes: Partial<ComposerRecord>): void {
    this.#record = { ...this.#record, ...changes };
    const { draft, queue } = this.#record;
    if (draft !== this.#view.state.draft) this.#view.emit({ type: "facts", facts: { draft } });
    if (queue !== this.#view.state.queue) this.#view.emit({ type: "facts", facts: { queue } });
    this.#onChange();
  }
}

import { existsSync, type FSWatcher, type WatchEventType, watch } from "node:fs";
import { emptyDraft, emptyQueue } from "../../protocol/composer.ts";
import type { Saved } from "../../protocol/engine-table.ts";
import { messageOf } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import { BRANCHED_ELSEWHERE, idleState, type LiveDelta } from "../../protocol/live-state.ts";
import {
  type SessionDelta,
  type SessionState,
  sessionFolding,
  type TranscriptEntry,
} from "../../protocol/session-state.ts";
import { withoutStreamedText } from "../../protocol/streamed-text.ts";
import { isFolder } from "./folders.ts";
import { FIRST_PAGE_ENTRIES, readChanges } from "./transcript.ts";

export type SessionIdentity = Pick<SessionState, "id" | "cwd" | "path">;

/** Told of entries that no engine reported. `isWholePage` if they replace those shown before. */
type OnRead = (entries: TranscriptEntry[], isWholePage: boolean) => Promise<void>;

const SNAPSHOT_ENTRIES = FIRST_PAGE_ENTRIES * 2;

/** What windows see of a session: its file, and its engine's deltas, folded together in the order they happened. */
export class SessionView extends Feed<SessionState, SessionDelta> {
  readonly #onRead: OnRead;
  #queue: Promise<void> = Promise.resolve();
  #watcher: FSWatcher | undefined;
  readonly #queuedEvents = new Set<WatchEventType>();

  constructor(identity: SessionIdentity, onRead: OnRead) {
    super(sessionFolding, {
      ...idleState,
      ...identity,
      folderMissing: false,
      gone: false,
      hasEngine: false,
      pending: [],
      draft: emptyDraft,
      queue: emptyQueue,
      movedTo: null,
      entries: [],
      hasEarlier: false,
    });
    this.#onRead = onRead;
  }

  override attach(listener: (delta: SessionDelta) => void, signal?: AbortSignal): SessionState {
    const state = { ...super.attach(listener, signal), movedTo: null };
    if (state.entries.length <= SNAPSHOT_ENTRIES) return state;
    return { ...state, entries: state.entries.slice(-SNAPSHOT_ENTRIES), hasEarlier: true };
  }

  /** Runs after everything queued so far. A failure becomes a notice. */
  inOrder(work: () => void | Promise<void> = () => {}): Promise<void> {
    this.#queue = this.#queue.then(work).catch((error: unknown) => void this.notifyError(error));
    return this.#queue;
  }

  /** As `inOrder`, but a failure is the caller's. */
  exclusively(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Returns the notice's id. */
  notifyError(error: unknown): string {
    const id = crypto.randomUUID();
    this.emit({ type: "notice", notice: { id, level: "error", message: messageOf(error) } });
    return id;
  }

  async checkFolder(): Promise<boolean> {
    const folderMissing = !(await isFolder(this.state.cwd));
    if (folderMissing !== this.state.folderMissing) this.emit({ type: "facts", facts: { folderMissing } });
    return !folderMissing;
  }

  dropPending(clientId: string): void {
    const pending = this.state.pending.filter((prompt) => prompt.clientId !== clientId);
    if (pending.length < this.state.pending.length) this.emit({ type: "facts", facts: { pending } });
  }

  /** An entry appears in the same batch as the draft or pending prompt it replaces goes, so nothing flickers. */
  async apply(delta: LiveDelta | Saved): Promise<void> {
    if (delta.type !== "saved") return this.emit(delta);
    // If the file has gone, the engine says so, or writes it again.
    const change = await this.#changesIn(delta.path, delta.size);
    if (this.state.path === null) this.emit({ type: "facts", facts: { path: delta.path } });
    const [entry, ...more] = change?.type === "appended" ? change.entries : [];
    if (delta.endsReply && entry && more.length === 0)
      this.emit({ type: "replySaved", entry: withoutStreamedText(entry, this.state.reply) });
    else if (change) this.emit(change);
    if (delta.endsReply && this.state.reply.length > 0) this.emit({ type: "set", fields: { reply: [] } });
    if (delta.clientId) this.dropPending(delta.clientId);
  }

  /** While no engine reports on the file, whatever else writes to it shows up through a watch. */
  async followFile(): Promise<void> {
    const { path } = this.state;
    if (path === null) return;
    this.stopFollowing();
    if (!existsSync(path)) return this.emit({ type: "facts", facts: { gone: true } });
    this.#watcher = watch(path, (event) => {
      if (this.#queuedEvents.has(event)) return;
      this.#queuedEvents.add(event);
      void this.inOrder(() => {
        this.#queuedEvents.delete(event);
        // A watch stays with the old inode when a file is replaced.
        if (this.#watcher) return event === "rename" ? this.followFile() : this.#readAppended(path);
      });
    }).on("error", () => {});
    await this.#read(path);
  }

  stopFollowing(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
  }

  async #readAppended(path: string): Promise<void> {
    const last = this.state.entries.at(-1);
    await this.#read(path);
    if (last && !this.state.entries.some(({ entry }) => entry.id === last.entry.id))
      this.notifyError(BRANCHED_ELSEWHERE);
  }

  async #read(path: string): Promise<void> {
    const change = await this.#changesIn(path);
    if (!change) return this.emit({ type: "facts", facts: { gone: true } });
    if (change.type === "appended" && change.entries.length === 0) return;
    this.emit(change);
    const added = change.type === "appended" ? change.entries : this.state.entries;
    await this.#onRead(added, change.type === "replaced");
  }

  /** Undefined if the file is not there. */
  #changesIn(path: string, upTo?: number): Promise<SessionDelta | undefined> {
    return readChanges(path, this.state.entries.at(-1), upTo).catch((error: NodeJS.ErrnoException) =>
      error.code === "ENOENT" || !existsSync(path) ? undefined : Promise.reject(error),
    );
  }
}

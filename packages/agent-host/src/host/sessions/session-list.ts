import { isDeepStrictEqual } from "node:util";
import { isBusy, type LiveSession } from "@pi-workbench/runtime-registry";
import type { IndexProgress, ListChange, SessionStore, SessionSummary } from "@pi-workbench/session-store";
import { Feed } from "../../protocol/feed.ts";
import {
  type SessionListDelta,
  type SessionListState,
  sessionListFolding,
  type UnsavedSession,
} from "../../protocol/session-list.ts";
import { isElsewhere } from "../terminals/holders.ts";
import type { HostedSession } from "./hosted-session.ts";

const FIRST_PAGE_SESSIONS = 50;
const TITLE_LENGTH = 120;
/** The first paint and the first session that is opened come before the search index. */
const INDEX_AFTER_MS = 2000;

const forList = (summary: SessionSummary): SessionSummary => ({
  ...summary,
  firstMessage: summary.firstMessage.slice(0, TITLE_LENGTH),
});

function asUnsaved({ view, activity }: HostedSession): UnsavedSession[] {
  const { id, cwd, path, pending, queue, draft } = view.state;
  const words = pending[0] ?? queue.items[0] ?? draft;
  const title = (words.text.trim() || words.attachments?.[0]?.name || "").slice(0, TITLE_LENGTH);
  return path === null && (title || activity) ? [{ id, cwd, title, ...(activity && { activity }) }] : [];
}

/** Every session on disk, kept current, with what each is doing. */
export class SessionList extends Feed<SessionListState, SessionListDelta> {
  readonly #store: SessionStore;
  #loaded: Promise<void> | undefined;
  #following: NodeJS.Immediate | undefined;
  #indexTimer: NodeJS.Timeout | undefined;

  constructor(store: SessionStore) {
    super(sessionListFolding, { loading: true, indexing: null, sessions: [], activity: {}, unsaved: [], unread: [] });
    this.#store = store;
  }

  /** Resolves with the newest sessions in place. */
  load(): Promise<void> {
    this.#loaded ??= this.#store
      .list({ limit: FIRST_PAGE_SESSIONS })
      .then((newest) => this.#change({ updated: newest, removedPaths: [] }));
    return this.#loaded;
  }

  /** The older sessions are read only now, and follow as deltas, so that the first paint waits for none of them. */
  override attach(listener: (delta: SessionListDelta) => void, signal?: AbortSignal): SessionListState {
    this.#following ??= setImmediate(() =>
      this.#follow().catch(() => this.emit({ type: "set", fields: { loading: false } })),
    );
    return super.attach(listener, signal);
  }

  /** Shows what the open sessions are doing. Others stay unread, or not, as they were. */
  showOpen(sessions: HostedSession[], live: LiveSession[]): void {
    const activity: SessionListState["activity"] = {};
    const unread = new Set(this.state.unread);
    for (const terminal of live.filter((other) => isElsewhere(other) && isBusy(other.activity)))
      activity[terminal.sessionPath] = terminal.activity === "waiting" ? "waiting" : "running";
    for (const session of sessions) {
      const { path, gone } = session.view.state;
      if (path === null) continue;
      if (session.activity) activity[path] = session.activity;
      if (session.composer.record.unread && !gone) unread.add(path);
      else unread.delete(path);
    }
    this.#show({ activity, unsaved: sessions.flatMap(asUnsaved), unread: [...unread] });
  }

  addUnread(paths: string[]): void {
    this.#show({ unread: [...new Set([...this.state.unread, ...paths])] });
  }

  showProgress(progress: IndexProgress): void {
    const indexing = progress.done < progress.total ? progress : null;
    if (indexing || this.state.indexing) this.emit({ type: "set", fields: { indexing } });
  }

  close(): void {
    clearImmediate(this.#following);
    clearTimeout(this.#indexTimer);
  }

  #show(fields: Partial<Omit<SessionListState, "sessions">>): void {
    const changed = Object.entries(fields).filter(
      ([name, value]) => !isDeepStrictEqual(value, Reflect.get(this.state, name)),
    );
    if (changed.length > 0) this.emit({ type: "set", fields: Object.fromEntries(changed) });
  }

  async #follow(): Promise<void> {
    const all = await this.#store.watch((change) => this.#change(change));
    const shown = new Set(this.state.sessions.map(({ path }) => path));
    this.#change({ updated: all.filter(({ path }) => !shown.has(path)), removedPaths: [] });
    this.emit({ type: "set", fields: { loading: false } });
    // If this fails, the next search tries again and says why.
    this.#indexTimer = setTimeout(() => this.#store.index().catch(() => {}), INDEX_AFTER_MS).unref();
  }

  #change({ updated, removedPaths }: ListChange): void {
    this.#show({ unread: this.state.unread.filter((path) => !removedPaths.includes(path)) });
    if (updated.length + removedPaths.length > 0)
      this.emit({ type: "changed", updated: updated.map(forList), removedPaths });
  }
}

import { isDeepStrictEqual } from "node:util";
import type { SessionStore, SessionSummary } from "@pi-workbench/session-store";
import { Feed } from "../../protocol/feed.ts";
import { type SessionListDelta, type SessionListState, sessionListFolding } from "../../protocol/session-list.ts";
import type { HostedSession } from "./hosted-session.ts";

const FIRST_PAGE_SESSIONS = 50;

/** Every session on disk, kept current, with what each is doing. */
export class SessionList extends Feed<SessionListState, SessionListDelta> {
  readonly #store: SessionStore;
  #loaded: Promise<void> | undefined;

  constructor(store: SessionStore) {
    super(sessionListFolding, { loading: true, sessions: [], activity: {} });
    this.#store = store;
  }

  /** Resolves with the newest sessions in place. The rest follow as deltas. */
  load(): Promise<void> {
    this.#loaded ??= this.#store.list({ limit: FIRST_PAGE_SESSIONS }).then((newest) => {
      this.#show(newest, newest.length === FIRST_PAGE_SESSIONS);
      this.#store.watch((all) => this.#show(all, false));
    });
    return this.#loaded;
  }

  showActivity(sessions: HostedSession[]): void {
    const activity = Object.fromEntries(
      sessions.flatMap(({ view, activity }) => (view.state.path && activity ? [[view.state.path, activity]] : [])),
    );
    if (!isDeepStrictEqual(activity, this.state.activity)) this.emit({ type: "activity", activity });
  }

  #show(sessions: SessionSummary[], loading: boolean): void {
    const shown = new Map(this.state.sessions.map((summary) => [summary.path, summary]));
    const updated = sessions.filter((summary) => !isDeepStrictEqual(summary, shown.get(summary.path)));
    for (const { path } of sessions) shown.delete(path);
    if (updated.length + shown.size === 0 && loading === this.state.loading) return;
    this.emit({ type: "changed", updated, removedPaths: [...shown.keys()], loading });
  }
}

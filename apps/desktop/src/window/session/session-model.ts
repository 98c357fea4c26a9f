import type { ProtocolError, SessionState, TranscriptPage } from "@pi-workbench/agent-host/protocol";
import type { SessionEntry } from "@pi-workbench/session-store/entries";
import { createStore, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { client } from "../connection/host.ts";
import { reportFailure } from "./problems.ts";
import { createSession, markSaved, unsavedFolder } from "./unsaved-sessions.ts";

interface View {
  state?: SessionState;
  error?: ProtocolError;
  /** Pages loaded above `state.entries`. They hold only while that still starts at `joinsAt`. */
  earlier?: TranscriptPage & { joinsAt: number };
}

/** One open session in this window: its subscription, and the history that was paged in above it. */
export class SessionModel {
  readonly session: string;
  readonly store = createStore<View>(() => ({}));
  #loadingEarlier = false;

  constructor(session: string) {
    this.session = session;
  }

  /** Returns the function that closes it. */
  open(): () => void {
    let closed = false;
    const subscribe = (): (() => void) =>
      client.subscribe(
        "session",
        { session: this.session },
        {
          next: (state) => this.#show(state),
          error: async (error) => {
            const folder = error.code === "not_found" ? unsavedFolder(this.session) : undefined;
            if (folder === undefined) return this.store.setState({ error });
            await createSession(folder).catch(() => markSaved(this.session));
            unsubscribe();
            if (!closed) unsubscribe = subscribe();
          },
        },
      );
    let unsubscribe = subscribe();
    return () => {
      closed = true;
      unsubscribe();
    };
  }

  readonly loadEntry = (at: number): Promise<SessionEntry> =>
    client.call("session.entry", { session: this.session, at });

  readonly stop = (): void => reportFailure(this.session, client.call("session.stop", { session: this.session }));

  readonly loadEarlier = (): void => {
    if (!this.#loadingEarlier) reportFailure(this.session, this.#loadEarlier());
  };

  async #loadEarlier(): Promise<void> {
    const { state, earlier } = this.store.getState();
    const joinsAt = state?.entries[0]?.at;
    if (joinsAt === undefined) return;
    this.#loadingEarlier = true;
    const page = await client
      .call("session.history", { session: this.session, before: earlier?.entries[0]?.at ?? joinsAt })
      .finally(() => {
        this.#loadingEarlier = false;
      });
    if (this.store.getState().state?.entries[0]?.at !== joinsAt) return;
    this.store.setState({ earlier: { ...page, entries: [...page.entries, ...(earlier?.entries ?? [])], joinsAt } });
  }

  #show(state: SessionState): void {
    const { state: before, earlier } = this.store.getState();
    if (state.path !== null && state.path !== before?.path) markSaved(state.id);
    this.store.setState({
      state,
      error: undefined,
      earlier: earlier?.joinsAt === state.entries[0]?.at ? earlier : undefined,
    });
  }
}

/** For components that are rendered only once the session has loaded. */
export function useSession<T>(model: SessionModel, select: (state: SessionState) => T): T {
  return useStore(
    model.store,
    useShallow(({ state }) => select(state as SessionState)),
  );
}

import type { ProtocolError, SessionDelta, SessionState } from "@pi-workbench/agent-host/protocol";
import type { Segment } from "@pi-workbench/session-store/entries";
import type { RowSubject, TranscriptPlace } from "@pi-workbench/ui-kit";
import { createStore, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { client } from "../connection/host.ts";
import { clientOn } from "../connection/hosts.ts";
import { machineOf, nameOnItsMachine } from "../connection/names.ts";
import { adoptDraft, folderOfStrandedDraft, foldersOfNew } from "../drafts/drafts.ts";
import { attempt } from "../shell/overlays.tsx";
import { type History, readHistory, readSegment } from "./history.ts";

interface View {
  state?: SessionState;
  error?: ProtocolError;
  history?: History;
  focus?: { at: number; reveal?: boolean };
  /** What is being looked for, while the find bar is open. */
  find?: string;
  inspected?: RowSubject;
  /** Counts the times that the file was opened afresh. */
  reopened: number;
}

/** Text that arrives faster than this is drawn in one go. Nobody reads it faster, and each drawing costs a layout. */
const TEXT_FRAME_MS = 66;
/** A reply of several screens takes longer to paint, so it is drawn half as often. */
const LONG_REPLY_LENGTH = 6000;

const textFrameMs = ({ reply }: SessionState): number =>
  reply.some((block) => "text" in block && block.text.length > LONG_REPLY_LENGTH) ? TEXT_FRAME_MS * 2 : TEXT_FRAME_MS;

const isOnlyText = (deltas: SessionDelta[]): boolean =>
  deltas.length > 0 && deltas.every(({ type }) => type === "text" || type === "toolOutput");

/** One session in this window: its subscription, the history around it, and the reader's place. */
export class SessionModel {
  readonly session: string;
  readonly store = createStore<View>(() => ({ reopened: 0 }));
  readonly place: TranscriptPlace = {};
  readonly #requested = new Set<number>();
  #unsubscribe = (): void => {};
  #frame: { timer: number; waiting?: SessionState } | undefined;
  #historyLoad: { joinsAt: number; done: Promise<void> } | undefined;

  constructor(session: string) {
    this.session = session;
    this.open();
  }

  get state(): SessionState | undefined {
    return this.store.getState().state;
  }

  open(): void {
    this.close();
    this.#unsubscribe = client.subscribe(
      "session",
      { session: this.session },
      {
        next: (state, deltas) => this.#receive(state, deltas),
        error: (error) => this.#fail(error),
      },
    );
  }

  close(): void {
    this.#unsubscribe();
    clearTimeout(this.#frame?.timer);
    this.#frame = undefined;
  }

  readonly stop = (): void => attempt(client.call("session.stop", { session: this.session }));

  /** The outline of the active branch, unless the one in hand still fits. */
  ensureHistory(): Promise<void> {
    const joinsAt = this.state?.entries[0]?.at;
    if (joinsAt === undefined) return Promise.resolve();
    return this.#historyLoad?.joinsAt === joinsAt ? this.#historyLoad.done : this.showBranch();
  }

  /** The branch through an entry or, by default, the active one. */
  showBranch(through?: number): Promise<void> {
    const joinsAt = this.state?.entries[0]?.at ?? 0;
    const done = readHistory(this.session, joinsAt, through).then((history) => {
      if (this.#historyLoad?.done !== done) return;
      const before = this.store.getState().history;
      const sameBranch = history.joinsAt !== undefined && before?.joinsAt === history.joinsAt;
      if (!sameBranch) this.#requested.clear();
      this.store.setState({ history: sameBranch ? { ...before, labels: history.labels } : history });
    });
    this.#historyLoad = { joinsAt, done };
    done.catch(() => {
      if (this.#historyLoad?.done === done) this.#historyLoad = undefined;
    });
    return done;
  }

  /** Scrolls to an entry on whichever branch, and marks it. */
  async reveal(at: number): Promise<void> {
    await this.showBranch(at);
    this.store.setState({ focus: { at, reveal: true } });
  }

  readonly loadSegment = async (segment: Segment): Promise<void> => {
    if (this.#requested.has(segment.at)) return;
    this.#requested.add(segment.at);
    const entries = await readSegment(this.session, segment).catch(() => void this.#requested.delete(segment.at));
    const { history } = this.store.getState();
    if (entries && history?.segments.includes(segment))
      this.store.setState({ history: { ...history, loaded: new Map(history.loaded).set(segment.at, entries) } });
  };

  #fail(error: ProtocolError): void {
    if (error.code === "disconnected" && this.state) return;
    const cwd = error.code === "not_found" && folderOfStrandedDraft(this.session);
    const show = (): void => this.store.setState({ error });
    if (cwd)
      clientOn(machineOf(this.session))
        .call("session.create", { id: nameOnItsMachine(this.session), cwd })
        .then(() => this.open(), show);
    else show();
  }

  #receive(state: SessionState, deltas: SessionDelta[]): void {
    if (this.#frame && isOnlyText(deltas)) {
      this.#frame.waiting = state;
      return;
    }
    const { state: before, history, reopened } = this.store.getState();
    if (state.gone) {
      this.#historyLoad = undefined;
      this.store.setState({ history: undefined, focus: undefined, inspected: undefined, reopened: reopened + 1 });
      this.open();
      return;
    }
    if (state.path === null) foldersOfNew.set(this.session, state.cwd);
    else foldersOfNew.delete(this.session);
    if (state.draft !== before?.draft) adoptDraft(this.session, state.draft, deltas.length === 0);
    // On a new branch, or on sending from another one, the outline in hand no longer describes what is shown.
    const replaced = deltas.some(({ type }) => type === "replaced");
    const stale =
      replaced ||
      (history &&
        (history.joinsAt === undefined ? state.pending.length > 0 : history.joinsAt !== state.entries[0]?.at));
    if (stale) this.#historyLoad = undefined;
    this.store.setState({ state, error: undefined, ...(stale && { history: undefined, focus: undefined }) });
    clearTimeout(this.#frame?.timer);
    this.#frame = isOnlyText(deltas)
      ? { timer: window.setTimeout(() => this.#endFrame(deltas), textFrameMs(state)) }
      : undefined;
  }

  #endFrame(deltas: SessionDelta[]): void {
    const waiting = this.#frame?.waiting;
    this.#frame = undefined;
    if (waiting) this.#receive(waiting, deltas);
  }
}

/** For components that are rendered only once the session has loaded. */
export function useSession<T>(model: SessionModel, select: (state: SessionState) => T): T {
  return useStore(
    model.store,
    useShallow(({ state }) => select(state as SessionState)),
  );
}

/** Changes whenever an entry is added to the branch. */
export const useLastEntryAt = (model: SessionModel): number | undefined =>
  useSession(model, ({ entries }) => entries.at(-1)?.at);

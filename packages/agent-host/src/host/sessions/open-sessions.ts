import { statSync } from "node:fs";
import { claimSession } from "@pi-workbench/runtime-registry";
import type { SessionStore } from "@pi-workbench/session-store";
import { ProtocolError } from "../../protocol/errors.ts";
import { readLeftovers } from "../composer/restore.ts";
import { refuseIfHeld, terminalSession } from "../terminals/holders.ts";
import { childSession } from "./child-session.ts";
import { existingFolder } from "./folders.ts";
import { HostedSession, type Prompt, type SessionServices } from "./hosted-session.ts";
import type { SessionIdentity } from "./session-view.ts";

const REMEMBERED_PROMPTS = 1000;

/** The one `HostedSession` per session, however many windows ask for it and by whichever name. */
export class OpenSessions {
  readonly #store: SessionStore;
  readonly #services: SessionServices;
  readonly #onChange: () => void;
  readonly #users = new Map<HostedSession, number>();
  /** The name each was last found by. An id can belong to several files, so it is only trusted once resolved. */
  readonly #byName = new Map<string, HostedSession>();
  readonly #prompts = new Map<string, Promise<void>>();
  #restored: Promise<string[]> | undefined;

  constructor(store: SessionStore, services: SessionServices, onChange: () => void) {
    this.#store = store;
    this.#services = services;
    this.#onChange = onChange;
  }

  get all(): HostedSession[] {
    return [...this.#users.keys()];
  }

  /**
   * Nothing is written until the first prompt. Asking again for the same `id` changes nothing.
   * Without one, the folder's new session is reused if nothing was ever sent to it.
   */
  async create(folder: string, id?: string): Promise<{ id: string; cwd: string }> {
    const cwd = await existingFolder(folder);
    await Promise.all([this.#store.addProject(cwd), id ?? this.restore()]);
    const saved = id === undefined || this.#byName.has(id) ? undefined : await this.#store.find(id);
    const unused = this.all.find(
      ({ view: { state }, composer, terminal }) =>
        state.path === null && state.cwd === cwd && !composer.record.prompted && !terminal.holder,
    );
    const name = id ?? unused?.view.state.id ?? crypto.randomUUID();
    if (!saved && !this.#byName.has(name)) this.#sessionAt({ id: name, cwd, path: null });
    return { id: name, cwd: saved?.cwd ?? cwd };
  }

  /** Opens the new sessions that earlier hosts left words in. Resolves to the paths that they left unread. */
  restore(): Promise<string[]> {
    this.#restored ??= readLeftovers(this.#services).then(async ({ unsaved, unread }) => {
      for (const id of unsaved) await this.use(id, () => this.#onChange());
      return unread;
    });
    return this.#restored;
  }

  /** Keeps the session open until `signal` aborts. */
  async hold(name: string, signal: AbortSignal): Promise<HostedSession> {
    const named = this.#byName.get(name);
    const session = named && !named.view.state.gone ? named : await this.#find(name);
    const count = (change: number): void => {
      this.#users.set(session, (this.#users.get(session) ?? 0) + change);
      this.#forgetIfUnused(session);
    };
    count(1);
    if (signal.aborted) count(-1);
    else signal.addEventListener("abort", () => count(-1));
    await session.opened;
    return session;
  }

  async use<T>(name: string, work: (session: HostedSession) => T | Promise<T>): Promise<T> {
    const done = new AbortController();
    try {
      return await work(await this.hold(name, done.signal));
    } finally {
      done.abort();
    }
  }

  prompt(name: string, prompt: Prompt): Promise<void> {
    const { clientId } = prompt;
    const sendOnce = (session: HostedSession): Promise<void> | undefined =>
      session.composer.record.taken.includes(clientId) ? undefined : session.prompt(prompt);
    const outcome = this.#prompts.get(clientId) ?? this.use(name, sendOnce);
    this.#prompts.set(clientId, outcome);
    const [oldest = ""] = this.#prompts.keys();
    if (this.#prompts.size > REMEMBERED_PROMPTS) this.#prompts.delete(oldest);
    return outcome;
  }

  /** Takes a session's file from its engine, for as long as session-store is changing it. */
  async lock(path: string): Promise<AsyncDisposable> {
    const session = this.#at(path);
    const { registry } = this.#services;
    await refuseIfHeld(registry, path);
    if (session?.activity)
      throw new ProtocolError("session_busy", `The agent in this window is still working on ${path}. Stop it first.`);
    await session?.agent.retire();
    const claim = await claimSession(path);
    if (!claim) throw new ProtocolError("session_busy", `Another Pi Workbench has ${path} open.`);
    const inodeOf = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
    const inode = inodeOf();
    return {
      async [Symbol.asyncDispose]() {
        await claim.release();
        registry.ruleOutGuess(path);
        if (inodeOf() !== inode) session?.view.emit({ type: "facts", facts: { gone: true } });
      },
    };
  }

  async close(): Promise<void> {
    const closed = this.all.map((session) => session.close());
    await this.#restored?.catch(() => {});
    await Promise.all([...closed, ...this.all.map((session) => session.close())]);
  }

  async #find(name: string): Promise<HostedSession> {
    const unsaved = this.#services.records.withId(name).find(({ record }) => record.path === null)?.record;
    // A host can die after a first prompt has made the file, and before its record says so.
    const stored = unsaved && !unsaved.prompted ? unsaved : ((await this.#store.find(name)) ?? unsaved);
    const found =
      stored ??
      (await childSession(this.#store.locations.agentDir, name)) ??
      (await terminalSession(this.#services.registry, name));
    if (!found)
      throw new ProtocolError("not_found", `There is no session "${name}" in ${this.#store.locations.agentDir}.`);
    const { id, cwd, path } = found;
    return this.#sessionAt({ id, cwd, path }, name);
  }

  #sessionAt(identity: SessionIdentity, name = identity.id): HostedSession {
    const open = identity.path === null ? this.#byName.get(name) : this.#at(identity.path);
    const session = open ?? this.#add(identity);
    this.#byName.set(name, session);
    return session;
  }

  #at(path: string): HostedSession | undefined {
    return this.all.find(({ view: { state } }) => state.path === path && !state.gone);
  }

  #add(identity: SessionIdentity): HostedSession {
    const session: HostedSession = new HostedSession(identity, this.#services, {
      sessionAt: (other) => this.#sessionAt(other),
      onChange: () => {
        this.#onChange();
        this.#forgetIfUnused(session);
      },
    });
    this.#users.set(session, 0);
    return session;
  }

  #forgetIfUnused(session: HostedSession): void {
    if (this.#users.get(session) !== 0 || (session.holdsState && !session.view.state.gone)) return;
    this.#users.delete(session);
    session.terminal.disconnect();
    void session.view.inOrder(() => session.view.stopFollowing());
    for (const [name, named] of this.#byName) if (named === session) this.#byName.delete(name);
  }
}

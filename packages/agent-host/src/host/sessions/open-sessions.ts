import { statSync } from "node:fs";
import { claimSession } from "@pi-workbench/runtime-registry";
import type { SessionStore } from "@pi-workbench/session-store";
import { ProtocolError } from "../../protocol/errors.ts";
import { existingFolder } from "./folders.ts";
import { HostedSession, type SessionServices } from "./hosted-session.ts";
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

  constructor(store: SessionStore, services: SessionServices, onChange: () => void) {
    this.#store = store;
    this.#services = services;
    this.#onChange = onChange;
  }

  get all(): HostedSession[] {
    return [...this.#users.keys()];
  }

  /** Nothing is written until the first prompt. Asking again for the same `id` changes nothing. */
  async create(folder: string, id?: string): Promise<{ id: string; cwd: string }> {
    const cwd = await existingFolder(folder);
    await this.#store.addProject(cwd);
    const saved = id === undefined || this.#byName.has(id) ? undefined : await this.#store.find(id);
    const name = id ?? crypto.randomUUID();
    if (!saved && !this.#byName.has(name)) this.#byName.set(name, this.#add({ id: name, cwd, path: null }));
    return { id: name, cwd: saved?.cwd ?? cwd };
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

  prompt(name: string, clientId: string, text: string): Promise<void> {
    const outcome = this.#prompts.get(clientId) ?? this.use(name, (session) => session.prompt(clientId, text));
    this.#prompts.set(clientId, outcome);
    const [oldest = ""] = this.#prompts.keys();
    if (this.#prompts.size > REMEMBERED_PROMPTS) this.#prompts.delete(oldest);
    return outcome;
  }

  /** Takes a session's file from its engine, for as long as session-store is changing it. */
  async lock(path: string): Promise<AsyncDisposable> {
    const session = this.#at(path);
    if (session?.activity)
      throw new ProtocolError("session_busy", `The agent in this window is still working on ${path}. Stop it first.`);
    await session?.retire();
    const claim = await claimSession(path);
    if (!claim) throw new ProtocolError("session_busy", `Another Pi Workbench has ${path} open.`);
    const inodeOf = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
    const inode = inodeOf();
    return {
      async [Symbol.asyncDispose]() {
        await claim.release();
        if (inodeOf() !== inode) session?.view.emit({ type: "facts", facts: { gone: true } });
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.all.map((session) => session.retire()));
    for (const { view } of this.all) await view.inOrder(() => view.stopFollowing());
  }

  async #find(name: string): Promise<HostedSession> {
    const found = await this.#store.find(name);
    if (!found)
      throw new ProtocolError("not_found", `There is no session "${name}" in ${this.#store.locations.agentDir}.`);
    const { id, cwd, path } = found;
    const session = this.#at(path) ?? this.#add({ id, cwd, path });
    this.#byName.set(name, session);
    return session;
  }

  #at(path: string): HostedSession | undefined {
    return this.all.find(({ view: { state } }) => state.path === path && !state.gone);
  }

  #add(identity: SessionIdentity): HostedSession {
    const session: HostedSession = new HostedSession(identity, this.#services, () => {
      this.#forgetIfUnused(session);
      this.#onChange();
    });
    this.#users.set(session, 0);
    void session.view.inOrder(() => session.view.followFile());
    return session;
  }

  #forgetIfUnused(session: HostedSession): void {
    if (this.#users.get(session) !== 0 || (session.holdsState && !session.view.state.gone)) return;
    this.#users.delete(session);
    void session.view.inOrder(() => session.view.stopFollowing());
    for (const [name, named] of this.#byName) if (named === session) this.#byName.delete(name);
  }
}

import { projectKey } from "@pi-workbench/session-store";
import type { Rule } from "../../protocol/agent.ts";
import { type Choice, type EngineDelta, type EngineReport, isReport } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import { emptyExtensionUi } from "../../protocol/extension-ui.ts";
import type { LiveState } from "../../protocol/live-state.ts";
import type { Engine } from "../engines/engine.ts";
import { PublishedCache } from "../published/published-cache.ts";
import { refuseIfHeld } from "../terminals/holders.ts";
import { saveCutOffReply } from "./append-entry.ts";
import { EngineLink, type LinkOwner } from "./engine-link.ts";
import { folderMissing } from "./folders.ts";
import type { SessionServices } from "./hosted-session.ts";
import type { SessionIdentity, SessionView } from "./session-view.ts";
import { TurnRelay } from "./turn-relay.ts";

const STOP_LIMIT_MS = 4000;
const MOVED_FOR_MS = 1000;
const STUCK =
  "The agent did not stop when asked, probably because an extension is stuck, so it was ended. The next prompt starts a new one.";
const WITHOUT_ENGINE: Partial<LiveState> = {
  run: { phase: "idle" },
  requests: [],
  toolOutput: {},
  nestedCalls: {},
  shell: null,
  extensionUi: emptyExtensionUi,
};

export const isCrash = (error: unknown): boolean => error instanceof ProtocolError && error.code === "engine_crashed";

export interface AgentListener {
  choice(): Choice;
  settled(succeeded: boolean): void;
  changed(): void;
  ended(): void;
  agentOf(session: SessionIdentity): SessionAgent;
}

/** A session's engine: there from its first use until it retires, crashes or moves to another session. */
export class SessionAgent implements LinkOwner {
  readonly view: SessionView;
  /** Allowed "for this session", which outlasts an engine. */
  readonly rules: Rule[] = [];
  readonly published: PublishedCache;
  readonly #services: SessionServices;
  readonly #listener: AgentListener;
  readonly #turns = new TurnRelay();
  #link: EngineLink | undefined;
  /** The last engine must let go of the file before the next can claim it. */
  #released: Promise<unknown> = Promise.resolve();
  #endNotice: string | undefined;
  #unused: EngineLink | undefined;

  constructor(view: SessionView, services: SessionServices, listener: AgentListener) {
    this.view = view;
    this.published = new PublishedCache(view, services.config.agentDir);
    this.#services = services;
    this.#listener = listener;
  }

  get exists(): boolean {
    return this.#link !== undefined;
  }

  get ready(): boolean {
    return this.#link?.ready ?? false;
  }

  /** Whether the engine was started ahead of need, and nothing has been asked of it. */
  get isOnlyPrepared(): boolean {
    return this.exists && this.#unused === this.#link;
  }

  prepare(): Promise<void> {
    const started = this.use(async () => {});
    this.#unused = this.#link;
    return started;
  }

  /** Starts the engine if need be, and resolves once the view shows what the work did. */
  async use<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    this.#link ??= new EngineLink(this, (link) => this.#start(link));
    this.#unused = undefined;
    const link = this.#link;
    link.calls++;
    this.review();
    try {
      return await work(await link.started);
    } catch (error) {
      if (link.cancelled || isCrash(error)) await link.ended;
      throw this.view.state.gone ? this.#goneError() : error;
    } finally {
      await link.inOrder();
      link.calls--;
      link.owner.review();
    }
  }

  /** As `use`, for work that the user waits for and can stop. */
  run<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    if (this.#endNotice) this.view.emit({ type: "noticeDismissed", id: this.#endNotice });
    this.#endNotice = undefined;
    if (this.view.state.run.phase === "idle") this.#enterStarting();
    return this.use(work);
  }

  /** Reaches an engine that is still starting, as the answer to its question must. Undefined without one. */
  async interject<T>(work: (engine: Engine) => Promise<T>): Promise<T | undefined> {
    const link = this.#link;
    const result = link?.engine && (await work(link.engine));
    await link?.inOrder();
    return result;
  }

  async stop(): Promise<void> {
    const link = this.#link;
    if (!link?.ready) return this.retire();
    const timer = setTimeout(() => {
      this.#endNotice = this.view.notifyError(STUCK);
      this.#end(link);
      link.engine?.kill();
    }, STOP_LIMIT_MS);
    await this.use((engine) => engine.call("stop", {}))
      .catch((error: unknown) => (link.cancelled ? undefined : Promise.reject(error)))
      .finally(() => clearTimeout(timer));
  }

  async retire(): Promise<void> {
    if (this.#link) this.#end(this.#link);
    await this.#released;
  }

  /** For when there is no engine. Runs once the last has let go of the file, and before the next starts. */
  betweenEngines(work: () => Promise<void>): Promise<void> {
    const done = this.#released.then(() => this.view.exclusively(work));
    this.#released = done.catch(() => {});
    return done;
  }

  async receive(link: EngineLink, delta: EngineDelta): Promise<void> {
    if (delta.type === "published") this.published.saveSoon();
    if (!isReport(delta)) return this.view.apply(delta);
    if (delta.type === "trustDecided") this.#services.trustAnswers.set(projectKey(delta.cwd), delta.trusted);
    if (delta.type === "rulesAllowed") this.rules.push(...delta.rules);
    const { observeTurn } = this.#services;
    if (delta.type === "turn" && observeTurn)
      this.#turns.receive(observeTurn, this.view.state, delta.event, link.engine);
    if (delta.type === "moved") void this.#turns.settle();
    if (delta.type === "settled") this.#listener.settled(delta.succeeded);
    if (delta.type === "background") link.hasBackgroundWork = delta.active;
    if (delta.type === "fileGone" || delta.type === "askedToLeave") this.#end(link);
    if (delta.type === "moved") await this.#handOver(link, delta);
  }

  async engineEnded(link: EngineLink, error: ProtocolError): Promise<void> {
    const { view } = this;
    if (this.#link === link) this.#link = undefined;
    void this.#turns.settle();
    if (isCrash(error)) this.#endNotice = view.notifyError(error);
    if (view.state.run.phase !== "idle" && !this.#link) this.#listener.settled(false);
    await this.#showNoEngine(async () => {
      const known = view.state.entries.length;
      await view.followFile();
      // An engine that shut down in order saved its partial reply itself.
      const saved = view.state.entries
        .slice(known)
        .some(({ entry }) => entry.type === "message" && entry.message.role === "assistant");
      if (!saved && view.state.reply.length > 0 && !view.state.gone) {
        await saveCutOffReply(view.state);
        await view.followFile();
      }
      view.emit({ type: "set", fields: { reply: [] } });
    });
  }

  review(): void {
    const { pool } = this.#services;
    const link = this.#link;
    const { run, pending } = this.view.state;
    // A prompt that an extension handled, or that was refused, starts no run to end this phase.
    if (run.phase === "starting" && pending.length === 0 && !link?.calls)
      this.view.emit({ type: "set", fields: { run: { phase: "idle" } } });
    if (run.phase === "idle" && pending.length > 0 && link) this.#enterStarting();
    if (link?.ready && link.engine) {
      const { run, requests } = this.view.state;
      if (link.calls > 0 || link.hasBackgroundWork || run.phase !== "idle" || requests.length > 0)
        pool.markBusy(link.engine);
      else pool.markIdle(link.engine, () => this.#end(link));
    }
    this.#listener.changed();
  }

  #goneError(): ProtocolError {
    return new ProtocolError("not_found", `${this.view.state.path} was deleted or moved.`);
  }

  #enterStarting(): void {
    this.view.emit({ type: "set", fields: { run: { phase: "starting", since: Date.now() } } });
  }

  #end(link: EngineLink): void {
    link.cancelled = true;
    if (this.#link === link) this.#link = undefined;
    void link.engine?.close();
  }

  async #start(link: EngineLink): Promise<Engine> {
    const { view } = this;
    const { config, locations, pool, trustAnswers } = this.#services;
    try {
      await this.#released;
      await view.inOrder();
      const { id, cwd, path, gone } = view.state;
      if (gone) throw this.#goneError();
      if (!(await view.checkFolder())) throw folderMissing(cwd);
      await refuseIfHeld(this.#services.registry, path);
      if (link.cancelled) throw new ProtocolError("cancelled", "The agent was stopped.");
      const engine = pool.take();
      link.connect(engine);
      this.#adopt(link);
      const earlierTrust = trustAnswers.get(projectKey(cwd));
      const sessionDir = locations.folderFor(cwd);
      await engine.call("start", {
        ...config,
        ...this.#listener.choice(),
        id,
        cwd,
        path,
        sessionDir,
        earlierTrust,
        sessionRules: this.rules,
        reportsTurns: this.#services.observeTurn !== undefined,
      });
      link.ready = true;
      return engine;
    } catch (error) {
      this.#end(link);
      throw error;
    }
  }

  #adopt(link: EngineLink): void {
    link.owner = this;
    this.#link = link;
    this.#released = Promise.resolve(link.ended);
    this.view.stopFollowing();
    this.view.emit({ type: "facts", facts: { hasEngine: true } });
  }

  async #handOver(link: EngineLink, { id, cwd, path }: Extract<EngineReport, { type: "moved" }>): Promise<void> {
    const { view } = this;
    const next = this.#listener.agentOf({ id, cwd, path });
    const { extensionUi, requests } = view.state;
    if (link.engine) this.#services.pool.markBusy(link.engine);
    this.#link = undefined;
    this.#released = Promise.resolve();
    next.#adopt(link);
    next.view.emit({ type: "set", fields: { extensionUi, requests } });
    this.#listener.settled(false);
    view.emit({ type: "facts", facts: { movedTo: id, pending: [] } });
    setTimeout(() => view.emit({ type: "facts", facts: { movedTo: null } }), MOVED_FOR_MS).unref();
    await this.#showNoEngine(() => view.followFile());
  }

  async #showNoEngine(catchUp: () => Promise<void>): Promise<void> {
    try {
      await this.published.save();
      // Nothing of a session without a file comes back with its next engine.
      if (this.view.state.path === null) this.view.emit({ type: "set", fields: { published: {} } });
      await catchUp();
    } finally {
      this.view.emit({ type: "facts", facts: { hasEngine: false } });
      this.view.emit({ type: "set", fields: WITHOUT_ENGINE });
      // First, since a review can close a session that no window shows.
      this.#listener.ended();
      this.review();
    }
  }
}

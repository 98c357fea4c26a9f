import { contentText, projectKey, type SessionLocations } from "@pi-workbench/session-store";
import type { Annotation, EngineConfig, EngineDelta, StartParams } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import { type ExtensionAction, type ExtensionActionResult, emptyExtensionUi } from "../../protocol/extension-ui.ts";
import type { ModelRef, ThinkingLevel } from "../../protocol/models.ts";
import type { Answer } from "../../protocol/requests.ts";
import type { Activity } from "../../protocol/session-list.ts";
import type { Engine } from "../engines/engine.ts";
import type { EnginePool } from "../engines/engine-pool.ts";
import { folderMissing } from "./folders.ts";
import { type SessionIdentity, SessionView } from "./session-view.ts";

export interface SessionServices {
  config: EngineConfig;
  locations: SessionLocations;
  pool: EnginePool;
  /** This process's earlier answers, by project. */
  trustAnswers: Map<string, boolean>;
}

interface Attempt {
  engine?: Engine;
  ready: boolean;
  cancelled: boolean;
  started?: Promise<Engine>;
  /** Resolves once the view shows that the engine is gone. */
  ended?: Promise<void>;
}

const isCrash = (error: unknown): boolean => error instanceof ProtocolError && error.code === "engine_crashed";

/** One session in the host. It has an engine from its first prompt until that engine retires or crashes. */
export class HostedSession {
  readonly view: SessionView;
  readonly #services: SessionServices;
  readonly #onChange: () => void;
  #attempt: Attempt | undefined;
  /** The last engine must let go of the file before the next can claim it. */
  #released: Promise<unknown> = Promise.resolve();
  /** Chosen while there was no engine. */
  #choice: Pick<StartParams, "model" | "thinkingLevel"> = {};
  #calls = 0;

  constructor(identity: SessionIdentity, services: SessionServices, onChange: () => void) {
    this.view = new SessionView(identity);
    this.#services = services;
    this.#onChange = onChange;
  }

  get activity(): Activity | undefined {
    const { requests, run } = this.view.state;
    if (requests.length > 0) return "waiting";
    return run.phase === "idle" ? undefined : "running";
  }

  /** Whether anything would be lost by opening the session afresh from its file. */
  get holdsState(): boolean {
    const { path, reply, notices } = this.view.state;
    const chose = Object.keys(this.#choice).length > 0;
    return (
      path === null || this.#attempt !== undefined || this.#calls > 0 || chose || reply.length + notices.length > 0
    );
  }

  async prompt(clientId: string, text: string): Promise<void> {
    const { view } = this;
    const lastAt = view.state.entries.at(-1)?.at ?? 0;
    view.emit({ type: "facts", facts: { pending: [...view.state.pending, { clientId, text }] } });
    try {
      await this.#withEngine((engine) => engine.call("prompt", { clientId, text }));
    } catch (error) {
      // An engine can die between writing the prompt and saying so.
      if (!(isCrash(error) && this.#hasPromptAfter(lastAt, text))) throw error;
    } finally {
      view.dropPending(clientId);
    }
  }

  async stop(): Promise<void> {
    if (this.#attempt?.ready) await this.#withEngine((engine) => engine.call("stop", {}));
    else await this.retire();
  }

  async answer(requestId: string, answer: Answer): Promise<void> {
    const engine = this.#attempt?.engine;
    if (!engine) throw new ProtocolError("not_found", "The agent that asked is no longer running.");
    await engine.call("answer", { requestId, answer });
    await this.view.inOrder();
  }

  async tellExtensions(action: ExtensionAction): Promise<ExtensionActionResult> {
    return (await this.#attempt?.engine?.call("extension", { action })) ?? null;
  }

  async setModel(model: ModelRef): Promise<void> {
    if (this.#attempt) await this.#withEngine((engine) => engine.call("setModel", { model }));
    else this.#choose({ model });
  }

  async setThinkingLevel(level: ThinkingLevel): Promise<void> {
    if (this.#attempt) await this.#withEngine((engine) => engine.call("setThinkingLevel", { level }));
    else this.#choose({ thinkingLevel: level });
  }

  /** Resolves to false if there is no engine to do it, and the file can be written directly. */
  async annotate(annotation: Annotation): Promise<boolean> {
    if (!this.#attempt && this.view.state.path !== null) return false;
    await this.#withEngine((engine) => engine.call("annotate", annotation));
    return true;
  }

  async reloadModels(): Promise<void> {
    if (!this.#attempt?.ready) return;
    // pi picks a default model only as a session starts.
    if (this.view.state.model === null && !this.activity) await this.retire();
    else await this.#withEngine((engine) => engine.call("reloadModels", {}));
  }

  async retire(): Promise<void> {
    const attempt = this.#attempt;
    if (attempt) {
      attempt.cancelled = true;
      this.#attempt = undefined;
      void attempt.engine?.close();
    }
    await this.#released;
  }

  #choose(fields: Pick<StartParams, "model" | "thinkingLevel">): void {
    this.#choice = { ...this.#choice, ...fields };
    this.view.emit({ type: "set", fields });
  }

  #hasPromptAfter(at: number, text: string): boolean {
    return this.view.state.entries.some(
      ({ at: offset, entry }) =>
        offset > at &&
        entry.type === "message" &&
        entry.message.role === "user" &&
        contentText(entry.message.content) === text,
    );
  }

  async #withEngine(work: (engine: Engine) => Promise<void>): Promise<void> {
    this.#calls++;
    this.#attempt ??= { ready: false, cancelled: false };
    const attempt = this.#attempt;
    attempt.started ??= this.#start(attempt);
    this.#review();
    try {
      await work(await attempt.started);
    } catch (error) {
      if (attempt.cancelled || isCrash(error)) await attempt.ended;
      throw error;
    } finally {
      await this.view.inOrder();
      this.#calls--;
      this.#review();
    }
  }

  async #start(attempt: Attempt): Promise<Engine> {
    const { view } = this;
    const { config, locations, pool, trustAnswers } = this.#services;
    try {
      await this.#released;
      await view.inOrder();
      const { id, cwd, path } = view.state;
      if (!(await view.checkFolder())) throw folderMissing(cwd);
      if (attempt.cancelled) throw new ProtocolError("cancelled", "The agent was stopped.");
      const engine = pool.take();
      attempt.engine = engine;
      attempt.ended = engine.ended.then((error) => view.inOrder(() => this.#engineEnded(attempt, error)));
      this.#released = attempt.ended;
      view.stopFollowing();
      view.emit({ type: "facts", facts: { hasEngine: true } });
      view.emit({ type: "set", fields: { run: { phase: "starting", since: Date.now() }, reply: [] } });
      engine.client.subscribe("live", {}, { next: (_state, deltas) => void view.inOrder(() => this.#relay(deltas)) });

      const earlierTrust = trustAnswers.get(projectKey(cwd));
      const sessionDir = locations.folderFor(cwd);
      await engine.call("start", { ...config, ...this.#choice, id, cwd, path, sessionDir, earlierTrust });
      attempt.ready = true;
      this.#choice = {};
      return engine;
    } catch (error) {
      if (this.#attempt === attempt) void this.retire();
      throw error;
    }
  }

  async #relay(deltas: EngineDelta[]): Promise<void> {
    for (const delta of deltas) {
      if (delta.type === "trustDecided")
        this.#services.trustAnswers.set(projectKey(this.view.state.cwd), delta.trusted);
      else await this.view.apply(delta);
    }
    this.#review();
  }

  async #engineEnded(attempt: Attempt, error: ProtocolError): Promise<void> {
    const { view } = this;
    if (this.#attempt === attempt) this.#attempt = undefined;
    if (isCrash(error)) view.notifyError(error);
    view.emit({ type: "facts", facts: { hasEngine: false } });
    const known = view.state.entries.length;
    try {
      await view.followFile();
    } finally {
      // An engine that shut down in order saved its partial reply. Otherwise the draft is all there is of it.
      const reply = view.state.entries.length > known ? [] : view.state.reply;
      view.emit({
        type: "set",
        fields: { run: { phase: "idle" }, requests: [], toolOutput: {}, extensionUi: emptyExtensionUi, reply },
      });
      this.#review();
    }
  }

  #review(): void {
    const { pool } = this.#services;
    const engine = this.#attempt?.ready ? this.#attempt.engine : undefined;
    // A prompt that an extension handled, or that was refused, starts no run to end this phase.
    if (engine && this.#calls === 0 && this.view.state.run.phase === "starting") {
      this.view.emit({ type: "set", fields: { run: { phase: "idle" } } });
    }
    if (engine && (this.#calls > 0 || this.activity)) pool.markBusy(engine);
    else if (engine) pool.markIdle(engine, () => void this.retire());
    this.#onChange();
  }
}

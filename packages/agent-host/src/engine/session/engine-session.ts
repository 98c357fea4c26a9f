import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import {
  type AgentSession,
  type AgentSessionRuntime,
  createAgentSessionRuntime,
  type ExtensionCommandContextActions,
} from "@earendil-works/pi-coding-agent";
import { type Claim, disableExtensionHere } from "@pi-workbench/runtime-registry";
import type { EngineDelta, PromptParams, StartParams } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Feed } from "../../protocol/feed.ts";
import { type LiveState, noticeDelta } from "../../protocol/live-state.ts";
import { SessionModes } from "../approvals/session-modes.ts";
import { navigate } from "../branches/navigate.ts";
import type { ExtensionBridge } from "../extension-ui/bridge.ts";
import { publishSelection } from "../models/selection.ts";
import { PromptReceipts } from "../prompts/prompt-receipts.ts";
import { Prompter } from "../prompts/prompter.ts";
import { runtimeFactory } from "../runtime/runtime-factory.ts";
import type { ServeEngineOptions } from "../serve-engine.ts";
import { reload } from "./actions.ts";
import type { BusRelay } from "./bus-relay.ts";
import { LiveFile } from "./live-file.ts";
import { claimOrRefuse, claimSaved, openManager } from "./open-manager.ts";
import { registerEngine } from "./registration.ts";
import { relayEvents } from "./relay-events.ts";
import { ToolPresets } from "./tool-presets.ts";
import type { TurnReports } from "./turn-reports.ts";
import type { UserRequests } from "./user-requests.ts";

/** An extension's hook may never return. */
const DISPOSE_LIMIT_MS = 2500;

export interface EngineContext extends ServeEngineOptions {
  feed: Feed<LiveState, EngineDelta>;
  requests: UserRequests;
  bridge: ExtensionBridge;
  turns: TurnReports;
  bus: BusRelay;
}

/** What lasts as long as the engine, however often pi replaces its session. */
export interface SessionParts {
  params: StartParams;
  engine: EngineContext;
  modes: SessionModes;
  presets: ToolPresets;
  receipts: PromptReceipts;
}

/** One pi runtime and the file that it holds. Only an extension can move it to another file. */
export class EngineSession {
  readonly #runtime: AgentSessionRuntime;
  readonly #parts: SessionParts;
  readonly #prompter: Prompter;
  #file: LiveFile;
  #chosen: Promise<void> = Promise.resolve();
  #reopening: Promise<unknown> | undefined;
  /** For the file that an extension is switching to. */
  #nextClaim: Claim | undefined;
  #unregister: (() => void) | undefined;

  private constructor(runtime: AgentSessionRuntime, parts: SessionParts, file: LiveFile) {
    this.#runtime = runtime;
    this.#parts = parts;
    this.#file = file;
    this.#prompter = new Prompter(parts, () => this.#file.saveIfWorthwhile());
  }

  static async start(params: StartParams, engine: EngineContext): Promise<EngineSession> {
    const { cwd, agentDir, mode, toolPreset } = params;
    if (engine.ownsProcess) process.chdir(cwd);
    disableExtensionHere();
    const { manager, claim } = await openManager(params);
    const file = new LiveFile(manager, claim, engine.feed);
    try {
      const modes = new SessionModes(params, engine);
      const presets = new ToolPresets(params.options, engine);
      const parts = { params, engine, modes, presets, receipts: new PromptReceipts() };
      const runtime = await createAgentSessionRuntime(runtimeFactory(parts), {
        cwd,
        agentDir,
        sessionManager: manager,
      });
      if (mode) await modes.set(runtime.session, mode);
      if (toolPreset) presets.set(runtime.session, toolPreset);
      const started = new EngineSession(runtime, parts, file);
      runtime.setRebindSession(() => started.#bind());
      await started.#register();
      await started.#bind();
      return started;
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  get pi(): AgentSession {
    return this.#runtime.session;
  }

  prompt(prompt: PromptParams): Promise<void> {
    return this.#prompter.send(
      this.#chosen.then(() => this.#upToDate()),
      prompt,
    );
  }

  stop(): Promise<void> {
    return this.#prompter.stop(this.pi);
  }

  /** For work that may write to the file. */
  async change<T>(work: (session: AgentSession, parts: SessionParts) => T | Promise<T>): Promise<T> {
    const session = await this.#upToDate();
    try {
      return await work(session, this.#parts);
    } finally {
      this.#file.check();
    }
  }

  /** As `change`, for a choice that later prompts must go out under. */
  choose(work: (session: AgentSession, parts: SessionParts) => void | Promise<void>): Promise<void> {
    const done = this.change(work);
    this.#chosen = Promise.allSettled([this.#chosen, done]).then(() => {});
    return done;
  }

  async dispose(): Promise<void> {
    this.#file.check();
    const disposed = this.stop().then(() => this.#runtime.dispose());
    await Promise.race([disposed, pause(DISPOSE_LIMIT_MS, undefined, { ref: false })]).finally(() => {
      this.#unregister?.();
      return this.#file.close();
    });
  }

  /** A record names one session for its pid, so engines that share a process keep none. The claim guards them all the same. */
  async #register(): Promise<void> {
    this.#unregister?.();
    if (this.#parts.engine.ownsProcess)
      this.#unregister = await registerEngine(this.pi, this.#parts, () => this.stop()).catch(() => undefined);
  }

  async #bind(): Promise<void> {
    const session = this.pi;
    const { engine, modes, presets } = this.#parts;
    if (session.sessionFile !== this.#file.path) await this.#move(session);
    relayEvents(session, this.#file, this.#parts);
    this.#file.attach(session, () => void this.stop());
    publishSelection(session, engine.feed);
    modes.follow(session.sessionManager);
    presets.follow(session);
    engine.bus.clear();
    await session.bindExtensions({
      ...engine.bridge.bindings(session),
      onError: ({ extensionPath, error }) =>
        engine.feed.emit(noticeDelta({ level: "error", message: `Extension "${extensionPath}" failed: ${error}` })),
      commandContextActions: this.#commandActions(session),
    });
  }

  #commandActions(session: AgentSession): ExtensionCommandContextActions {
    return {
      waitForIdle: () => session.waitForIdle(),
      reload: () => reload(session, this.#parts),
      navigateTree: (entryId, options) => this.change((pi) => navigate(pi, this.#parts.engine.feed, entryId, options)),
      newSession: (options) => this.#runtime.newSession(options),
      fork: (entryId, options) => this.#runtime.fork(entryId, options),
      switchSession: async (path, options) => {
        if (resolve(path) !== this.#file.path)
          this.#nextClaim = await claimSaved(resolve(path), this.#parts.params.agentDir);
        return this.#runtime.switchSession(path, options).finally(() => this.#takeNextClaim()?.release());
      },
    };
  }

  #takeNextClaim(): Claim | undefined {
    const claim = this.#nextClaim;
    this.#nextClaim = undefined;
    return claim;
  }

  async #move({ sessionManager: manager, sessionId: id }: AgentSession): Promise<void> {
    const { feed, ownsProcess } = this.#parts.engine;
    const [path, cwd] = [manager.getSessionFile() as string, manager.getCwd()];
    const claim = this.#takeNextClaim() ?? (await claimOrRefuse(path));
    await this.#file.close();
    this.#file = new LiveFile(manager, claim, feed);
    if (ownsProcess) process.chdir(cwd);
    await this.#register();
    feed.emit({ type: "moved", id, cwd, path: existsSync(path) ? path : null });
  }

  /** The session, reopened first if someone else wrote to it, so that its model and extension state follow too. */
  async #upToDate(): Promise<AgentSession> {
    const file = this.#file;
    if (!file.check()) throw new ProtocolError("not_found", `${file.path} was deleted.`);
    if (file.needsReopening && this.pi.isIdle) {
      this.#reopening ??= file
        .whileReopening(() => this.#runtime.switchSession(file.path))
        .finally(() => {
          this.#reopening = undefined;
        });
    }
    await this.#reopening;
    file.saveUnsavedReply();
    return this.pi;
  }
}

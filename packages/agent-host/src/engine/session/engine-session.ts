import { type FSWatcher, watch } from "node:fs";
import type { Api, Model } from "@earendil-works/pi-ai";
import {
  type AgentSession,
  type AgentSessionEvent,
  type AgentSessionRuntime,
  createAgentSessionRuntime,
} from "@earendil-works/pi-coding-agent";
import type { Claim } from "@pi-workbench/runtime-registry";
import { type Content, contentText } from "@pi-workbench/session-store/entries";
import type { Annotation, EngineDelta, Saved, StartParams } from "../../protocol/engine-table.ts";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import type { Feed } from "../../protocol/feed.ts";
import { type LiveState, noticeDelta } from "../../protocol/live-state.ts";
import type { ModelRef, ThinkingLevel } from "../../protocol/models.ts";
import type { ExtensionBridge } from "../extension-ui/bridge.ts";
import { describeModel } from "../models/catalog.ts";
import { selectedModel } from "../runtime/create-session.ts";
import { runtimeFactory } from "../runtime/runtime-factory.ts";
import type { ServeEngineOptions } from "../serve-engine.ts";
import { FileGuard } from "./file-guard.ts";
import { liveDeltas } from "./live-events.ts";
import { openManager } from "./open-manager.ts";
import { PromptReceipts } from "./prompt-receipts.ts";
import type { UserRequests } from "./user-requests.ts";

export interface EngineContext extends ServeEngineOptions {
  feed: Feed<LiveState, EngineDelta>;
  requests: UserRequests;
  bridge: ExtensionBridge;
}

type News = Pick<Saved, "clientId" | "endsReply">;

const FOREIGN_WRITE =
  "Another program wrote to this session, so the run was stopped. Both sets of turns are in the file, on separate branches.";

/** One pi runtime, bound to one session file for as long as the engine lives. */
export class EngineSession {
  readonly #runtime: AgentSessionRuntime;
  readonly #engine: EngineContext;
  readonly #path: string;
  readonly #claim: Claim;
  readonly #receipts = new PromptReceipts();
  #guard: FileGuard;
  #watcher: FSWatcher | undefined;
  /** Someone else wrote to the file: `unread` until pi has its entries, `read` until extensions have them too. */
  #foreign: "none" | "unread" | "read" = "none";
  #reopening: Promise<unknown> | undefined;

  private constructor(
    runtime: AgentSessionRuntime,
    engine: EngineContext,
    path: string,
    claim: Claim,
    guard: FileGuard,
  ) {
    this.#runtime = runtime;
    this.#engine = engine;
    this.#path = path;
    this.#claim = claim;
    this.#guard = guard;
  }

  static async start(params: StartParams, engine: EngineContext): Promise<EngineSession> {
    const { cwd, agentDir } = params;
    if (engine.ownsProcess) process.chdir(cwd);
    const { manager, path, claim } = await openManager(params);
    try {
      const guard = new FileGuard(path, manager);
      const runtime = await createAgentSessionRuntime(runtimeFactory(params, engine), {
        cwd,
        agentDir,
        sessionManager: manager,
      });
      const started = new EngineSession(runtime, engine, path, claim, guard);
      runtime.setRebindSession(() => started.#bind());
      await started.#bind();
      // Opening may have upgraded the file, which moves every entry.
      if (params.path) started.#announce();
      return started;
    } catch (error) {
      await claim.release();
      throw error;
    }
  }

  async prompt(clientId: string, text: string): Promise<void> {
    const session = await this.#upToDate();
    if (!selectedModel(session) && !text.startsWith("/")) {
      throw new ProtocolError("model_unavailable", "No model is set up. Add an API key or a local server first.");
    }
    await this.#receipts.send(session, clientId, text);
  }

  async stop(): Promise<void> {
    const session = this.#runtime.session;
    const stopped = session.abort();
    this.#engine.requests.withdrawAll();
    await stopped;
  }

  async setModel({ provider, id }: ModelRef): Promise<void> {
    const session = await this.#upToDate();
    const model = session.modelRuntime.getModel(provider, id);
    if (!model) throw new ProtocolError("model_unavailable", `There is no model ${provider}/${id}.`);
    await session.setModel(model);
    this.#publishSelection();
    this.#checkFile();
  }

  async setThinkingLevel(level: ThinkingLevel): Promise<void> {
    (await this.#upToDate()).setThinkingLevel(level);
    this.#checkFile();
  }

  async annotate(annotation: Annotation): Promise<void> {
    const session = await this.#upToDate();
    if ("name" in annotation) session.setSessionName(annotation.name);
    else session.sessionManager.appendLabelChange(annotation.entryId, annotation.label.trim() || undefined);
    this.#checkFile();
  }

  async reloadModels(): Promise<void> {
    await this.#runtime.session.modelRuntime.refresh({ allowNetwork: false });
  }

  async dispose(): Promise<void> {
    this.#checkFile();
    await this.#runtime.dispose().finally(() => {
      this.#watcher?.close();
      return this.#claim.release();
    });
  }

  async #bind(): Promise<void> {
    const session = this.#runtime.session;
    const unsupported = (action: string) => (): Promise<never> =>
      Promise.reject(new Error(`Extensions cannot ${action} in Pi Workbench.`));
    // A listener that throws would fail the run and lose the reply.
    session.subscribe((event) => this.#guarded(() => this.#onEvent(event)));
    this.#publishSelection();
    await session.bindExtensions({
      ...this.#engine.bridge.bindings(session),
      onError: ({ extensionPath, error }) => this.#notify(`Extension "${extensionPath}" failed: ${error}`),
      commandContextActions: {
        waitForIdle: () => session.waitForIdle(),
        reload: () => session.reload(),
        newSession: unsupported("start a session"),
        fork: unsupported("fork a session"),
        navigateTree: unsupported("switch branch"),
        switchSession: unsupported("switch session"),
      },
    });
  }

  #onEvent(event: AgentSessionEvent): void {
    const { feed } = this.#engine;
    const session = this.#runtime.session;
    if (event.type === "agent_settled") this.#receipts.returnUndelivered(session);
    if (event.type === "agent_start" || event.type === "thinking_level_changed") this.#publishSelection();
    if (event.type === "agent_settled" || event.type === "entry_appended" || event.type === "compaction_end")
      this.#checkFile();
    for (const delta of liveDeltas(event, feed.state, session.isStreaming)) feed.emit(delta);
    // pi writes the message right after this event.
    if (event.type === "message_end") queueMicrotask(() => this.#guarded(() => this.#onWritten(event.message)));
  }

  #onWritten(message: AgentSession["messages"][number]): void {
    const leaf = this.#runtime.session.sessionManager.getLeafEntry();
    if (leaf?.type !== "message" || leaf.message !== message) this.#checkFile();
    else if (message.role === "user")
      this.#checkFile({ clientId: this.#receipts.saved(contentText(message.content as Content, "")) });
    else this.#checkFile({ endsReply: message.role === "assistant" });
  }

  /** Returns false if the file is gone. */
  #checkFile(news?: News): boolean {
    const session = this.#runtime.session;
    const change = this.#guard.check();
    if (change === "deleted") return false;
    if (change === "foreign") {
      if (!session.isIdle && this.#foreign !== "unread") {
        this.#notify(FOREIGN_WRITE);
        void this.stop();
      }
      this.#foreign = "unread";
    }
    if (this.#foreign === "unread" && session.isIdle && !this.#reopening) this.#readForeignEntries();
    if (change !== "nothing" || news?.clientId || news?.endsReply) this.#announce(news);
    return true;
  }

  /** At once, because even an idle pi appends (cache warming), and a stale leaf would hide the other's turns. */
  #readForeignEntries(): void {
    const session = this.#runtime.session;
    session.sessionManager.setSessionFile(this.#path);
    session.refreshContext();
    this.#guard = new FileGuard(this.#path, session.sessionManager);
    this.#foreign = "read";
  }

  #announce(news?: News): void {
    if (this.#guard.size === 0) return;
    this.#engine.feed.emit({ type: "saved", path: this.#path, size: this.#guard.size, ...news });
    this.#watcher ??= watch(this.#path, () => this.#guarded(() => this.#checkFile())).on("error", () => {});
  }

  /** The session, reopened first if someone else wrote to it, so that its model and extension state follow too. */
  async #upToDate(): Promise<AgentSession> {
    if (!this.#checkFile()) throw new ProtocolError("not_found", `${this.#path} was deleted.`);
    if (this.#foreign === "read" && this.#runtime.session.isIdle) {
      this.#foreign = "none";
      this.#reopening = this.#runtime.switchSession(this.#path).finally(() => {
        this.#guard = new FileGuard(this.#path, this.#runtime.session.sessionManager);
        this.#reopening = undefined;
      });
    }
    await this.#reopening;
    return this.#runtime.session;
  }

  #publishSelection(): void {
    const { session } = this.#runtime;
    const { thinkingLevel, modelRuntime } = session;
    const registered = new Set(modelRuntime.getRegisteredProviderIds());
    const fromExtension = ({ provider }: Model<Api>): boolean => registered.has(provider);
    const fields = {
      model: selectedModel(session),
      thinkingLevel,
      extensionModels: modelRuntime.getAvailableSnapshot().filter(fromExtension).map(describeModel),
    };
    this.#engine.feed.emit({ type: "set", fields });
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#notify(messageOf(error));
    }
  }

  #notify(message: string): void {
    this.#engine.feed.emit(noticeDelta({ level: "error", message }));
  }
}

import type { FullGrants } from "@pi-workbench/policy/rules";
import type { Registry } from "@pi-workbench/runtime-registry";
import type { SessionLocations } from "@pi-workbench/session-store";
import type { Draft } from "../../protocol/composer.ts";
import type { Annotation, Choice, EngineConfig } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Answer } from "../../protocol/requests.ts";
import type { Activity } from "../../protocol/session-list.ts";
import { SessionSettings } from "../agent/session-settings.ts";
import type { Attachments } from "../composer/attachments.ts";
import { Composer } from "../composer/composer.ts";
import { undelivered } from "../composer/delivery.ts";
import type { ComposerRecords } from "../composer/records.ts";
import type { Engine } from "../engines/engine.ts";
import type { EnginePool } from "../engines/engine-pool.ts";
import { refusal } from "../terminals/holders.ts";
import { TerminalLink } from "../terminals/terminal-link.ts";
import { isCrash, SessionAgent } from "./session-agent.ts";
import { type SessionIdentity, SessionView } from "./session-view.ts";
import type { ObserveTurn } from "./turn-relay.ts";

export interface SessionServices {
  config: EngineConfig;
  locations: SessionLocations;
  pool: EnginePool;
  /** This process's earlier answers, by project. */
  trustAnswers: Map<string, boolean>;
  grants: FullGrants;
  records: ComposerRecords;
  attachments: Attachments;
  registry: Registry;
  observeTurn?: ObserveTurn;
}

export interface Prompt extends Draft {
  clientId: string;
  replaces?: string;
}

interface Neighbours {
  onChange(): void;
  sessionAt(identity: SessionIdentity): HostedSession;
}

/** One session in the host: joins what windows see of it, what the user has written, and its agent. */
export class HostedSession {
  readonly view: SessionView;
  readonly agent: SessionAgent;
  readonly composer: Composer;
  readonly terminal: TerminalLink;
  /** Resolves once the file has been read, and an earlier host's prompts are accounted for. */
  readonly opened: Promise<void>;
  readonly #settings: SessionSettings;
  readonly #attachments: Attachments;
  readonly #registry: Registry;
  readonly #onChange: () => void;
  #sending = 0;
  #closing = false;

  constructor(identity: SessionIdentity, services: SessionServices, { onChange, sessionAt }: Neighbours) {
    this.view = new SessionView(identity, (entries, isWholePage) => this.#settings.follow(entries, isWholePage));
    this.#settings = new SessionSettings(this.view, services.grants);
    this.#attachments = services.attachments;
    this.#registry = services.registry;
    this.#onChange = onChange;
    const settled = (succeeded: boolean): void => {
      if (!succeeded) this.composer.setPaused(true);
      if (this.view.state.path !== null && this.view.state.run.phase !== "starting") this.composer.setUnread(true);
    };
    this.terminal = new TerminalLink(this.view, services.registry, { settled, changed: () => this.#review() });
    this.composer = new Composer(this.view, services.records, () => queueMicrotask(() => this.#review()));
    this.agent = new SessionAgent(this.view, services, {
      choice: () => this.#settings.forNextEngine(),
      changed: () => this.#review(),
      ended: () => this.#closing || this.terminal.sync(),
      agentOf: (other) => sessionAt(other).agent,
      settled,
    });
    void this.view.inOrder(() => this.view.followFile());
    void this.view.inOrder(() => this.agent.published.restore());
    this.terminal.sync();
    this.opened = this.view.inOrder(() => this.composer.recover());
  }

  get activity(): Activity | undefined {
    const { requests, run } = this.view.state;
    if (requests.length > 0 || this.terminal.holder?.activity === "waiting") return "waiting";
    return run.phase === "idle" && !this.composer.nextItem ? undefined : "running";
  }

  /** Whether anything would be lost by opening the session afresh from its file. */
  get holdsState(): boolean {
    const { path, reply, notices, hasEngine } = this.view.state;
    if (path === null || hasEngine || this.agent.exists || this.activity) return true;
    return (
      this.#sending + reply.length + notices.length + this.agent.rules.length > 0 || this.#settings.hasUnsavedChoice
    );
  }

  async prompt({ clientId, replaces, ...message }: Prompt): Promise<void> {
    const { view, composer } = this;
    const sending = composer.beginSending(clientId, message);
    let delivered = true;
    this.#sending++;
    view.emit({ type: "facts", facts: { pending: [...view.state.pending, { clientId, ...message }] } });
    try {
      const content = this.#attachments.toPrompt(message);
      if (this.terminal.mayBeHeld() && (await this.terminal.prompt(content, replaces))) return;
      await this.agent.run((engine) => engine.call("prompt", { clientId, replaces, ...content }));
    } catch (error) {
      delivered = isCrash(error) && (await undelivered(view.state.path, [sending]).catch(() => [sending])).length === 0;
      if (!delivered) throw error;
    } finally {
      // At a quit no window is left to take the text back, so the next host does.
      if (delivered || !this.#closing) composer.endSending(sending, delivered);
      view.dropPending(clientId);
      this.#sending--;
      this.agent.review();
    }
  }

  async stop(): Promise<void> {
    this.composer.setPaused(true);
    if (this.terminal.isConnected) await (await this.terminal.reach())?.call("stop", {});
    else await this.agent.stop();
  }

  async answer(requestId: string, answer: Answer): Promise<void> {
    if (!this.view.state.hasEngine) throw new ProtocolError("not_found", "The agent that asked is no longer running.");
    await this.agent.interject((engine) => engine.call("answer", { requestId, answer }));
  }

  /** `tell` makes the same choice in the engine, if there is one. */
  async choose(choice: Choice, tell: (engine: Engine) => Promise<void>): Promise<void> {
    if (this.terminal.holder) throw refusal(this.terminal.holder);
    if (this.agent.exists) await this.agent.use(tell);
    else await this.agent.betweenEngines(() => this.#settings.choose(choice));
    if (this.view.state.path === null) this.composer.rememberChoice(choice);
    else this.#registry.ruleOutGuess(this.view.state.path);
  }

  /** Resolves to false if there is no engine to do it, and the file can be written directly. */
  async annotate(annotation: Annotation): Promise<boolean> {
    const terminal = await this.terminal.reach();
    if (terminal) return terminal.call("annotate", annotation).then(() => true);
    if (!this.agent.exists && this.view.state.path !== null) return false;
    await this.agent.use((engine) => engine.call("annotate", annotation));
    return true;
  }

  /** An engine that was started ahead of the first prompt must not hold the session to defaults that have changed. */
  unprepare(): void {
    if (!this.agent.isOnlyPrepared || this.view.state.path !== null || this.activity) return;
    void this.agent.retire();
    this.view.emit({ type: "set", fields: { model: null, thinkingLevel: null, ...this.composer.record.choice } });
  }

  async reloadModels(config: EngineConfig): Promise<void> {
    this.unprepare();
    if (!this.agent.ready) return;
    // pi picks a default model only as a session starts.
    if (this.view.state.model === null && !this.activity) await this.agent.retire();
    else await this.agent.use((engine) => engine.call("reloadModels", config));
  }

  async close(): Promise<void> {
    this.#closing = true;
    this.terminal.disconnect();
    await this.agent.retire();
    await this.view.inOrder(() => this.view.stopFollowing());
  }

  #review(): void {
    const item = this.composer.nextItem;
    const { run, requests } = this.view.state;
    if (item && !this.#closing && this.#sending === 0 && run.phase === "idle" && requests.length === 0) {
      this.prompt({ clientId: item.id, text: item.text, attachments: item.attachments }).catch((error: unknown) => {
        this.composer.setPaused(true);
        if (!(error instanceof ProtocolError && ["cancelled", "engine_crashed"].includes(error.code)))
          this.view.notifyError(error);
      });
    }
    this.#onChange();
  }
}

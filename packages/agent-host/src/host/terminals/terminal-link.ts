import {
  type Connection,
  isBusy,
  isDeclared,
  type LiveSession,
  type Registry,
  RegistryError,
  type StreamEvent,
} from "@pi-workbench/runtime-registry";
import type { PromptParams } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import { saveCutOffReply } from "../sessions/append-entry.ts";
import type { SessionView } from "../sessions/session-view.ts";
import { currentHolder, holderAmong, isElsewhere, refusal } from "./holders.ts";

interface LinkListener {
  settled(succeeded: boolean): void;
  changed(): void;
}

/** Shows in a session's view what the terminal that holds it is doing, and carries the user's words there. */
export class TerminalLink {
  readonly #view: SessionView;
  readonly #registry: Registry;
  readonly #listener: LinkListener;
  #holder: LiveSession | undefined;
  #connection: Connection | undefined;
  #wasBusy = false;

  constructor(view: SessionView, registry: Registry, listener: LinkListener) {
    this.#view = view;
    this.#registry = registry;
    this.#listener = listener;
  }

  get holder(): LiveSession | undefined {
    return this.#holder;
  }

  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  /** Call at each change in the registry, and when the session's engine has ended. */
  sync(): void {
    const { id, path, hasEngine } = this.#view.state;
    const all = this.#registry.sessions;
    const holder =
      path === null ? all.find((live) => isElsewhere(live) && live.sessionId === id) : holderAmong(all, path);
    const previous = this.#holder;
    if (!holder && !previous) return;
    // An engine frees its claim before it ends, and its end would clear what the terminal had streamed by then.
    if (holder?.source === "extension" && hasEngine) return;
    this.#holder = holder;
    if (holder?.pid !== previous?.pid) this.disconnect();
    if (holder?.source === "extension" && !this.#connection) this.#connect(holder);
    void this.#view.inOrder(() => this.#show(holder, holder ?? previous));
  }

  /** Answers at once, so that a prompt for an engine starts before a Stop that follows it. */
  mayBeHeld(): boolean {
    const { path } = this.#view.state;
    return this.#holder !== undefined || (path !== null && isDeclared(this.#registry.agentDir, path));
  }

  /** Resolves to false if no terminal holds the session after all. */
  async prompt(content: Pick<PromptParams, "text" | "images">, replaces: string | undefined): Promise<boolean> {
    const terminal = await this.reach();
    // An extension can neither resend an earlier prompt nor run the user's `!` command.
    if (this.#holder && terminal && (replaces !== undefined || content.text.startsWith("!")))
      throw refusal(this.#holder);
    await terminal?.call("prompt", content);
    return terminal !== undefined;
  }

  /** Undefined if no terminal holds the session. Throws if one does that cannot be reached. */
  async reach(): Promise<Pick<Connection, "call"> | undefined> {
    const { path } = this.#view.state;
    const holder = this.#connection || path === null ? this.#holder : await currentHolder(this.#registry, path);
    if (!holder) return undefined;
    if (!this.#connection) this.sync();
    const connection = this.#connection;
    if (!connection) throw refusal(holder);
    return {
      call: (method, params) =>
        connection
          .call(method, params)
          .catch((error: unknown) => {
            if (!(error instanceof RegistryError && error.code === "disconnected")) throw error;
            this.#view.notifyError(error);
            throw new ProtocolError("engine_crashed", error.message);
          })
          // So that the caller finds the view showing what its call began.
          .finally(() => this.#registry.scan().then(() => this.#view.inOrder(() => this.#catchUp(holder)))),
    };
  }

  disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #connect(holder: LiveSession): void {
    try {
      const connection = this.#registry.connect(holder);
      this.#connection = connection;
      void connection.closed.then(() => this.#connection === connection && this.disconnect());
      connection.follow((event) => void this.#view.inOrder(() => this.#apply(event))).catch(() => {});
    } catch {
      // It left after the scan, as the next one will show.
    }
  }

  async #apply(event: StreamEvent): Promise<void> {
    if (event.type !== "reply") return this.#view.emit(event);
    if (event.blocks.length + this.#view.state.reply.length === 0) return;
    await this.#catchUp(this.#holder);
    this.#view.emit({ type: "set", fields: { reply: event.blocks } });
  }

  async #catchUp(holder: LiveSession | undefined): Promise<void> {
    const view = this.#view;
    if (view.state.path === null && holder?.saved) view.emit({ type: "facts", facts: { path: holder.sessionPath } });
    if (!view.state.hasEngine) await view.followFile();
  }

  async #show(holder: LiveSession | undefined, last: LiveSession | undefined): Promise<void> {
    const view = this.#view;
    const busy = holder?.source === "extension" && isBusy(holder.activity);
    if (view.state.path === null || busy !== this.#wasBusy) await this.#catchUp(last);
    if (busy !== this.#wasBusy) {
      this.#wasBusy = busy;
      if (!busy) this.#listener.settled(holder !== undefined && holder.activity !== "interrupted");
      const run = busy ? ({ phase: "working", since: Date.now() } as const) : ({ phase: "idle" } as const);
      view.emit({ type: "set", fields: busy ? { run } : { run, toolOutput: {} } });
    }
    this.#listener.changed();
    if (!holder && !view.state.hasEngine && view.state.reply.length > 0) await this.#keepCutOffReply();
  }

  /** A pi that is killed does not save what it had streamed. */
  async #keepCutOffReply(): Promise<void> {
    const view = this.#view;
    await view.followFile();
    const roles = view.state.entries.flatMap(({ entry }) => (entry.type === "message" ? entry.message.role : []));
    if (roles.at(-1) !== "assistant" && !view.state.gone) await saveCutOffReply(view.state);
    await view.followFile();
    view.emit({ type: "set", fields: { reply: [] } });
  }
}

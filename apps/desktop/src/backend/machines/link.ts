import { Client } from "@pi-workbench/agent-host/client";
import { messageOf } from "@pi-workbench/agent-host/protocol";
import { linePort } from "../../host-socket/line-port.ts";
import { type AppInfo, type AppTable, appTable } from "../../shared/app-table.ts";
import type { Failure, LinkState } from "../../shared/machines-table.ts";
import { type OpenPrompt, openAskpass } from "./askpass.ts";
import { failureOf, type Running, runHost, runShell } from "./commands.ts";
import type { Machine } from "./machine-file.ts";

export interface Online {
  client: Client<AppTable>;
  info: AppInfo;
}

export interface LinkEvents {
  changed(): void;
  connected(online: Online | undefined): void;
  installed(program: string): void;
}

type Offline = { failure: Failure; detail: string };

const BACK_OFF_MS = { first: 250, longest: 30_000 };
/** A link that lasted this long was sound, and its loss starts the back-off afresh. */
const SOUND_AFTER_MS = 5000;

/** The one connection to a machine, which every window shares: it logs in, installs on request, and comes back. */
export class Link {
  machine: Machine;
  state: LinkState = { state: "connecting" };
  prompt: OpenPrompt | undefined;
  readonly #events: LinkEvents;
  #attempt = new AbortController();
  #ended: Promise<void> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #failures = 0;
  #wasAsked = false;

  constructor(machine: Machine, events: LinkEvents) {
    this.machine = machine;
    this.#events = events;
  }

  connect(): void {
    this.#show({ state: "connecting" });
    this.#start((signal) => this.#stayConnected(signal));
  }

  install(): void {
    const showProgress = (exact: number): void => {
      const fraction = Math.floor(exact * 100) / 100;
      if (this.state.state === "installing" && this.state.fraction !== fraction)
        this.#show({ ...this.state, fraction });
    };
    this.#show({ state: "installing", fraction: 0 });
    this.#start(async (signal) => {
      const { install } = await import("./install.ts");
      const result = await this.#run(runShell, signal, (shell) => install(shell, showProgress));
      if ("failure" in result) return result;
      this.#events.installed(result.program);
      this.#show({ state: "connecting" });
      return this.#stayConnected(signal);
    });
  }

  answer(promptId: string, text: string | null): void {
    if (this.prompt?.id !== promptId) return;
    if (text !== null) this.prompt.answer(text);
    else {
      // ssh would take a declined question for an empty password, and ask again.
      void this.close();
      this.#show({ state: "offline", failure: "refused", detail: "" });
    }
  }

  close(): Promise<void> {
    clearTimeout(this.#retry);
    this.#attempt.abort();
    return this.#ended;
  }

  #show(state: LinkState): void {
    this.state = state;
    this.#events.changed();
  }

  #start(work: (signal: AbortSignal) => Promise<Offline>): void {
    const previous = this.close();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.#ended = previous
      .then(() => work(signal))
      .catch((error: unknown): Offline => ({ failure: "unreachable", detail: messageOf(error) }))
      .then((offline) => {
        if (signal.aborted) return;
        this.#show({ state: "offline", ...offline });
        // A question that timed out would be asked again and again of someone who is away.
        if (offline.failure !== "unreachable" || this.#wasAsked) return;
        const delay = Math.min(BACK_OFF_MS.first * 2 ** this.#failures++, BACK_OFF_MS.longest);
        this.#retry = setTimeout(() => this.#start((next) => this.#stayConnected(next)), delay);
      });
  }

  async #run<T>(start: typeof runHost, signal: AbortSignal, use: (running: Running) => Promise<T>): Promise<T> {
    this.#wasAsked = false;
    await using askpass = await openAskpass((prompt) => void this.#ask(prompt));
    signal.throwIfAborted();
    const running = start(this.machine, askpass.env);
    signal.addEventListener("abort", running.stop);
    return await use(running).finally(running.stop);
  }

  async #ask(prompt: OpenPrompt): Promise<void> {
    this.#wasAsked = true;
    this.prompt = prompt;
    this.#events.changed();
    await prompt.closed;
    if (this.prompt === prompt) this.prompt = undefined;
    this.#events.changed();
  }

  #stayConnected(signal: AbortSignal): Promise<Offline> {
    return this.#run(runHost, signal, async ({ child, ended }) => {
      const closed = Promise.withResolvers<void>();
      const client = new Client(appTable, linePort(child.stdout, child.stdin), {
        onStatus: ({ state }) => state === "closed" && closed.resolve(),
      });
      void ended.then(() => client.close());
      const info = await client.call("app.info", {}).catch(() => client.close());
      if (info) {
        const since = Date.now();
        this.#wasAsked = false;
        this.#events.connected({ client, info });
        this.#show({ state: "online" });
        await closed.promise;
        this.#events.connected(undefined);
        if (Date.now() - since > SOUND_AFTER_MS) this.#failures = 0;
      }
      const { status } = client;
      if (status.state === "closed" && status.error.code === "version_mismatch")
        return { failure: "mismatch", detail: status.error.message };
      const result = await ended;
      return { failure: info ? "unreachable" : failureOf(result), detail: result.stderr };
    });
  }
}

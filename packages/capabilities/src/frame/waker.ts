import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

export type Message = Parameters<ExtensionAPI["sendMessage"]>[0];

/** No event marks the end of every busy spell: a compaction that fails, for one. */
const RECHECK_MS = 250;

/** Holds news until the agent is idle. pi's own queue can't take a message back, and loses it when it is cleared. */
export class Waker {
  readonly #pi: ExtensionAPI;
  readonly #isIdle: () => boolean;
  readonly #waiting = new Set<Message>();
  #timer: NodeJS.Timeout | undefined;
  #closing = false;

  constructor(pi: ExtensionAPI, isIdle: () => boolean) {
    this.#pi = pi;
    this.#isIdle = isIdle;
    // After Stop the news is recorded, but starts no run.
    pi.on("agent_settled", ({ aborted }) => this.#deliver(!aborted));
  }

  wake(message: Message): () => void {
    this.#waiting.add(message);
    this.#deliverWhenIdle();
    return () => void this.#waiting.delete(message);
  }

  take(): Message[] {
    clearTimeout(this.#timer);
    const messages = [...this.#waiting];
    this.#waiting.clear();
    return messages;
  }

  /** From now on news is only recorded. */
  close(): void {
    this.#closing = true;
    this.#deliver(false);
  }

  #deliverWhenIdle(): void {
    clearTimeout(this.#timer);
    if (this.#closing || this.#isIdle()) this.#deliver(!this.#closing);
    else this.#timer = setTimeout(() => this.#deliverWhenIdle(), RECHECK_MS).unref();
  }

  #deliver(startRun: boolean): void {
    const messages = this.take();
    for (const message of messages)
      this.#pi.sendMessage(message, { triggerTurn: startRun && message === messages.at(-1), deliverAs: "followUp" });
  }
}

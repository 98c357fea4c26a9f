import { AsyncLocalStorage } from "node:async_hooks";
import type { ImageContent } from "@earendil-works/pi-ai";
import type { AgentSession, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import { isExtensionCommand } from "./extension-command.ts";

interface Receipt {
  clientId: string;
  /** For a prompt that steers a run: its text as pi queued it, with templates expanded. */
  queuedAs?: string;
  resolve(): void;
  reject(error: unknown): void;
}

/** A prompt succeeds only once it is in the file, so a sender who keeps it until then cannot lose it. */
export class PromptReceipts {
  #waiting: Receipt[] = [];
  #lastEntered: Promise<void> = Promise.resolve();
  /** The prompt whose `input` hooks are running. */
  readonly #current = new AsyncLocalStorage<{ stopped: AbortSignal; leaveHooks(): void }>();

  /** pi cannot abort a prompt that is still in `input` hooks, so this last one swallows it. */
  readonly dropStopped: ExtensionFactory = (pi) => {
    pi.on("input", ({ source }) => {
      const prompt = source === "interactive" ? this.#current.getStore() : undefined;
      prompt?.leaveHooks();
      return { action: prompt?.stopped.aborted ? "handled" : "continue" };
    });
  };

  /** Prompts enter pi one at a time. Of two at once, both could start a run, or each be taken for the other. */
  async send(
    session: AgentSession,
    clientId: string,
    text: string,
    images: ImageContent[],
    stopped: AbortSignal,
  ): Promise<void> {
    const isCommand = isExtensionCommand(session, text);
    const [earlier, entered] = [this.#lastEntered, Promise.withResolvers<void>()];
    // A command can wait on a dialog for as long as the user likes.
    if (!isCommand) {
      this.#lastEntered = entered.promise;
      await earlier;
    }
    return new Promise<void>((resolve, reject) => {
      const receipt: Receipt = { clientId, resolve, reject };
      const cancel = (): void => reject(new ProtocolError("cancelled", "Stopped before this message was sent."));
      const leaveHooks = (): void => stopped.removeEventListener("abort", cancel);
      if (stopped.aborted) return cancel();
      if (!isCommand) stopped.addEventListener("abort", cancel);

      const preflightResult = (disposition: string): void => {
        leaveHooks();
        if (disposition === "handled") {
          resolve();
          return;
        }
        if (disposition === "queued") {
          receipt.queuedAs = session.getSteeringMessages().at(-1);
          entered.resolve();
        }
        this.#waiting.push(receipt);
        if (stopped.aborted) void session.abort();
      };
      const options = {
        images: images.length > 0 ? images : undefined,
        streamingBehavior: "steer",
        preflightResult,
      } as const;
      this.#current
        .run({ stopped, leaveHooks }, () => session.prompt(text, options))
        .catch((error: unknown) => {
          leaveHooks();
          this.#waiting = this.#waiting.filter((other) => other !== receipt);
          reject(error);
        });
    }).finally(entered.resolve);
  }

  /** A user message was written. Returns the id of the prompt it came from, unless an extension sent it. */
  saved(text: string): string | undefined {
    // pi may add notes to a queued message, after its text.
    const receipt =
      this.#waiting.find(({ queuedAs }) => queuedAs === undefined) ??
      this.#waiting.find(({ queuedAs = "" }) => text.startsWith(queuedAs));
    this.#waiting = this.#waiting.filter((other) => other !== receipt);
    receipt?.resolve();
    return receipt?.clientId;
  }

  /** Hands back what the run never took in. pi would otherwise slip it in after the next prompt. */
  returnUndelivered(session: AgentSession): void {
    if (this.#waiting.length === 0) return;
    session.clearQueue();
    const error = new ProtocolError("cancelled", "The run ended before this message was delivered.");
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}

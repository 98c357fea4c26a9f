import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";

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

  send(session: AgentSession, clientId: string, text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const receipt: Receipt = { clientId, resolve, reject };
      const preflightResult = (disposition: string): void => {
        if (disposition === "handled") resolve();
        else {
          if (disposition === "queued") receipt.queuedAs = session.getSteeringMessages().at(-1);
          this.#waiting.push(receipt);
        }
      };
      session.prompt(text, { streamingBehavior: "steer", preflightResult }).catch((error: unknown) => {
        this.#waiting = this.#waiting.filter((other) => other !== receipt);
        reject(error);
      });
    });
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

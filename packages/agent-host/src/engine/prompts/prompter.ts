import { readFileSync } from "node:fs";
import type { ImageContent } from "@earendil-works/pi-ai";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { PromptParams } from "../../protocol/engine-table.ts";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import { noticeDelta } from "../../protocol/live-state.ts";
import { resend } from "../branches/resend.ts";
import { requireModel } from "../models/availability.ts";
import { selectedModel } from "../runtime/create-session.ts";
import type { SessionParts } from "../session/engine-session.ts";
import { isExtensionCommand } from "./extension-command.ts";
import { shellCommandIn, startShell } from "./shell.ts";

/** Takes in what the user sends, and stops it at whatever stage it has reached. */
export class Prompter {
  readonly #parts: SessionParts;
  readonly #save: () => void;
  readonly #unfinished = new Set<Promise<unknown>>();
  #nextStop = new AbortController();

  constructor(parts: SessionParts, save: () => void) {
    this.#parts = parts;
    this.#save = save;
  }

  send(opening: Promise<AgentSession>, prompt: PromptParams): Promise<void> {
    const stopped = this.#nextStop.signal;
    return this.#track(opening.then((session) => this.#send(session, prompt, stopped)));
  }

  async stop(session: AgentSession): Promise<void> {
    this.#nextStop.abort();
    this.#nextStop = new AbortController();
    session.abortBash();
    const aborted = session.abort();
    this.#parts.engine.requests.withdrawAll();
    await Promise.allSettled([aborted, ...this.#unfinished]);
  }

  async #send(
    session: AgentSession,
    { clientId, text, images, replaces }: PromptParams,
    stopped: AbortSignal,
  ): Promise<void> {
    const {
      engine: { feed },
      receipts,
    } = this.#parts;
    const shell = shellCommandIn(text);
    if (!shell && !selectedModel(session) && !text.startsWith("/")) {
      throw new ProtocolError("model_unavailable", "No model is set up. Add an API key or a local server first.");
    }
    if (!shell && !isExtensionCommand(session, text) && selectedModel(session)) await requireModel(session);
    if (session.isCompacting && !session.isStreaming && !shell) {
      throw new ProtocolError("session_busy", "The session is being summarised. Queue the message, or wait.");
    }
    const attached = images.map(
      ({ path, mimeType }): ImageContent => ({ type: "image", mimeType, data: readFileSync(path, "base64") }),
    );
    const deliver = async (kept: ImageContent[]): Promise<void> => {
      if (!shell) return receipts.send(session, clientId, text, [...kept, ...attached], stopped).then(this.#save);
      this.#track(startShell(session, feed, shell, stopped, this.#save)).catch((error: unknown) =>
        feed.emit(noticeDelta({ level: "error", message: `Could not run "${shell.command}": ${messageOf(error)}` })),
      );
    };
    await (replaces === undefined ? deliver([]) : resend(session, this.#parts, replaces, deliver));
  }

  #track(work: Promise<void>): Promise<void> {
    this.#unfinished.add(work);
    return work.finally(() => this.#unfinished.delete(work));
  }
}

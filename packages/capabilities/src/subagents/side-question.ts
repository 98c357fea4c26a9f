import { buildSessionContext, convertToLlm, serializeConversation } from "@earendil-works/pi-coding-agent";
import type { Frame } from "../frame/frame.ts";
import { bounded } from "../frame/text.ts";

const CONTEXT_BYTES = 96 * 1024;

/** The end of the main conversation, as text, so that the side agent reads it and does not carry it on. */
export function sideInstructions({ context: { sessionManager, model } }: Frame): string {
  const { messages } = buildSessionContext(sessionManager.getBranch());
  const said = serializeConversation(convertToLlm(messages.filter(({ role }) => role !== "system")));
  // A byte for each token of the window leaves most of it free.
  const conversation = bounded(said, Math.min(CONTEXT_BYTES, model?.contextWindow ?? CONTEXT_BYTES), "end");
  return `The user has a side question about the conversation below, which another agent is carrying on. Answer briefly, and do not take up its work.\n\n<conversation>\n${conversation}\n</conversation>`;
}

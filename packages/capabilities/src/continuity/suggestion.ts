import { matchesKey } from "@earendil-works/pi-tui";
import type { Running } from "../frame/capability.ts";
import { textOf } from "../frame/compact.ts";
import type { Frame } from "../frame/frame.ts";
import { messageOf, oneLine } from "../frame/text.ts";

const INSTRUCTION =
  "This is the end of a conversation between a user and a coding agent. Reply with the one short message that the " +
  "user is most likely to send next, in their language and voice, and with nothing else. If none is likely, reply NONE.";
const EXCERPT_LENGTH = 1500;

/** A guess at the next prompt. It is never sent, saved or shown to the agent. */
export function start(frame: Frame): Running & { suggest(): void } {
  let request: AbortController | undefined;
  let stopListening: (() => void) | undefined;
  let warned = false;

  function show(text?: string): void {
    frame.publish("text", text ?? null);
    if (frame.hosted) return;
    const { ui } = frame.context;
    stopListening?.();
    ui.setWidget("suggestion", text ? [ui.theme.fg("dim", `→ ${text}`)] : undefined, { placement: "belowEditor" });
    if (!text) return;
    stopListening = ui.onTerminalInput((data) => {
      const takes = matchesKey(data, "right") && ui.getEditorText() === "";
      if (takes) ui.setEditorText(text);
      show();
      return { consume: takes };
    });
  }
  function withdraw(): void {
    request?.abort();
    show();
  }

  async function ask(signal: AbortSignal): Promise<void> {
    const { modelRegistry, sessionManager, model: current } = frame.context;
    const { model: name } = frame.settings.suggestions;
    const model = name
      ? modelRegistry.getAvailable().find(({ provider, id }) => `${provider}/${id}` === name)
      : current;
    if (!model) throw new Error(`the model "${name}" is not available`);
    const messages = sessionManager.getBranch().flatMap((entry) => (entry.type === "message" ? [entry.message] : []));
    const [prompt, reply] = [
      messages.findLast((each) => each.role === "user"),
      messages.findLast((each) => each.role === "assistant"),
    ];
    if (!prompt || reply?.stopReason !== "stop") return;
    const content = `User: ${textOf(prompt.content).slice(0, EXCERPT_LENGTH)}\n\nAgent: ${textOf(reply.content).slice(-EXCERPT_LENGTH)}`;
    const context = {
      systemPrompt: INSTRUCTION,
      messages: [{ role: "user" as const, content, timestamp: Date.now() }],
    };
    const answer = await modelRegistry.streamSimple(model, context, { signal, maxTokens: 1024 }).result();
    if (signal.aborted) return;
    if (answer.stopReason === "error") throw new Error(answer.errorMessage);
    frame.pi.appendUsage({ kind: "suggestion", provider: model.provider, model: model.id, usage: answer.usage });
    const text = oneLine(textOf(answer.content), 200).replace(/^["“](.*)["”]$/, "$1");
    // Taking a suggestion must not turn the next Enter into a shell or slash command.
    if (text && !/^(NONE\b|[!/])/.test(text)) show(text);
  }

  frame.pi.on("agent_start", withdraw);
  frame.pi.on("session_tree", withdraw);
  return {
    suggest() {
      withdraw();
      request = new AbortController();
      ask(request.signal).catch((error: unknown) => {
        if (!warned) frame.notify(`No next prompt could be suggested: ${messageOf(error)}`, "warning");
        warned = true;
      });
    },
    stop: withdraw,
  };
}

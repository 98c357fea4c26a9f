import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { ReplyBlock, StreamEvent } from "../types/index.ts";

const OUTPUT_LENGTH = 8000;

export function textOf(content: unknown): string {
  return Array.isArray(content) ? content.map((block) => block.text ?? "").join("") : String(content ?? "");
}

/** Publishes the reply as it streams. Returns what a late follower needs to catch up. */
export function streamReplies(pi: ExtensionAPI, publish: (event: StreamEvent) => void): () => StreamEvent[] {
  // Built from the deltas, because pi's own partial message runs ahead of them.
  let blocks: ReplyBlock[] = [];
  function begin(index: number, block: ReplyBlock): void {
    blocks[index] = block;
    publish({ type: "block", index, block });
  }
  function clear(): void {
    blocks = [];
    publish({ type: "reply", blocks });
  }

  pi.on("message_update", ({ assistantMessageEvent: event }) => {
    if (event.type === "text_start") begin(event.contentIndex, { type: "text", text: "" });
    if (event.type === "thinking_start") begin(event.contentIndex, { type: "thinking", thinking: "" });
    if (event.type === "toolcall_start") {
      const call = event.partial.content[event.contentIndex];
      if (call?.type === "toolCall") begin(event.contentIndex, { type: "toolCall", id: call.id, name: call.name });
    }
    if (event.type !== "text_delta" && event.type !== "thinking_delta") return;
    const block = blocks[event.contentIndex];
    if (block?.type === "text") block.text += event.delta;
    if (block?.type === "thinking") block.thinking += event.delta;
    publish({ type: "text", index: event.contentIndex, text: event.delta });
  });
  // pi saves a reply after `message_end`. These are the first events to follow that.
  pi.on("tool_execution_start", clear);
  pi.on("turn_end", clear);
  pi.on("agent_settled", clear);
  pi.on("tool_execution_update", ({ toolCallId, partialResult }) =>
    publish({ type: "toolOutput", toolCallId, output: textOf(partialResult?.content).slice(-OUTPUT_LENGTH) }),
  );
  pi.on("tool_execution_end", ({ toolCallId }) => publish({ type: "toolOutput", toolCallId, output: null }));
  return () => [{ type: "reply", blocks: blocks.filter(Boolean) }];
}

import type { AssistantMessageEvent } from "@earendil-works/pi-ai";
import type { AgentSessionEvent } from "@earendil-works/pi-coding-agent";
import { contentText } from "@pi-workbench/session-store/entries";
import { type LiveDelta, type LiveState, noticeDelta, type Run } from "../../protocol/live-state.ts";

const LIVE_OUTPUT_LENGTH = 8000;

/** pi's event repeats the whole message each time. Only what is new goes on. */
function replyDeltas(event: AssistantMessageEvent): LiveDelta[] {
  switch (event.type) {
    case "text_start":
      return [{ type: "block", index: event.contentIndex, block: { type: "text", text: "" } }];
    case "thinking_start":
      return [{ type: "block", index: event.contentIndex, block: { type: "thinking", thinking: "" } }];
    case "text_delta":
    case "thinking_delta":
      return [{ type: "text", index: event.contentIndex, text: event.delta }];
    case "toolcall_start": {
      const call = event.partial.content[event.contentIndex];
      if (call?.type !== "toolCall") return [];
      return [{ type: "block", index: event.contentIndex, block: { type: "toolCall", id: call.id, name: call.name } }];
    }
    default:
      return [];
  }
}

/** How one of pi's events changes the live state. `busy` is whether pi has a run in progress. */
export function liveDeltas(event: AgentSessionEvent, { run }: LiveState, busy: boolean): LiveDelta[] {
  const since = run.phase === "idle" ? Date.now() : run.since;
  const enter = (next: Run): LiveDelta => ({ type: "set", fields: { run: next } });
  switch (event.type) {
    case "agent_start":
      return [enter({ phase: "working", since })];
    case "agent_settled":
      return [{ type: "set", fields: { run: { phase: "idle" }, toolOutput: {} } }];
    case "auto_retry_start": {
      const { attempt, maxAttempts, delayMs, errorMessage: error } = event;
      return [enter({ phase: "retrying", since, attempt, maxAttempts, error, retryAt: Date.now() + delayMs })];
    }
    case "compaction_start":
      return [enter({ phase: "compacting", since })];
    case "compaction_end":
      return [
        enter(busy ? { phase: "working", since } : { phase: "idle" }),
        ...(event.errorMessage ? [noticeDelta({ level: "error", message: event.errorMessage })] : []),
      ];
    case "message_start":
      return event.message.role === "assistant" ? [{ type: "set", fields: { reply: [] } }] : [];
    case "message_update":
      return replyDeltas(event.assistantMessageEvent);
    case "tool_execution_update": {
      const output = contentText(event.partialResult?.content).slice(-LIVE_OUTPUT_LENGTH);
      return [{ type: "toolOutput", toolCallId: event.toolCallId, output }];
    }
    case "tool_execution_end":
      return [{ type: "toolOutput", toolCallId: event.toolCallId, output: null }];
    default:
      return [];
  }
}

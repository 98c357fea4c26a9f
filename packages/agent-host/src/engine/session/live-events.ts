import type { AssistantMessageEvent } from "@earendil-works/pi-ai";
import type { AgentSessionEvent } from "@earendil-works/pi-coding-agent";
import { contentText } from "@pi-workbench/session-store/entries";
import { type LiveDelta, type LiveState, noticeDelta, type Run } from "../../protocol/live-state.ts";

export const LIVE_OUTPUT_LENGTH = 8000;
const LIVE_ARGUMENT_LENGTH = 500;

const shortened = (input: object): Record<string, unknown> =>
  JSON.parse(JSON.stringify(input), (_key, value) =>
    typeof value === "string" ? value.slice(0, LIVE_ARGUMENT_LENGTH) : value,
  );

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
export function liveDeltas(
  event: AgentSessionEvent,
  { run, nestedCalls, shell }: LiveState,
  busy: boolean,
): LiveDelta[] {
  const since = run.phase === "idle" ? Date.now() : run.since;
  const enter = (next: Run): LiveDelta => ({ type: "set", fields: { run: next } });
  const atRest: Run = shell ? { phase: "shell", since } : { phase: "idle" };
  switch (event.type) {
    case "agent_start":
      return [enter({ phase: "working", since })];
    case "agent_settled":
      return [{ type: "set", fields: { run: atRest, toolOutput: {}, nestedCalls: {} } }];
    case "auto_retry_start": {
      const { attempt, maxAttempts, delayMs, errorMessage: error } = event;
      return [enter({ phase: "retrying", since, attempt, maxAttempts, error, retryAt: Date.now() + delayMs })];
    }
    case "auto_retry_end":
      return busy && run.phase === "retrying" ? [enter({ phase: "working", since })] : [];
    case "compaction_start":
      return [enter({ phase: "compacting", since })];
    case "compaction_end":
      return [
        enter(busy ? { phase: "working", since } : atRest),
        // A manual one fails its own call.
        ...(event.errorMessage && event.reason !== "manual"
          ? [noticeDelta({ level: "error", message: event.errorMessage })]
          : []),
      ];
    case "message_start":
      return event.message.role === "assistant" ? [{ type: "set", fields: { reply: [] } }] : [];
    case "message_update":
      return replyDeltas(event.assistantMessageEvent);
    case "tool_execution_update": {
      const output = contentText(event.partialResult?.content).slice(-LIVE_OUTPUT_LENGTH);
      return [{ type: "toolOutput", toolCallId: event.toolCallId, output }];
    }
    case "tool_execution_start": {
      const { parentToolCallId: parentId, toolCallId: id, toolName: name, args } = event;
      return parentId
        ? [{ type: "nestedCall", parentId, call: { id, name, arguments: shortened(args), status: "running" } }]
        : [];
    }
    case "tool_execution_end": {
      const { parentToolCallId: parentId = "", toolCallId, isError } = event;
      const call = nestedCalls[parentId]?.find(({ id }) => id === toolCallId);
      const ended: LiveDelta = { type: "toolOutput", toolCallId, output: null };
      return call
        ? [ended, { type: "nestedCall", parentId, call: { ...call, status: isError ? "error" : "ok" } }]
        : [ended];
    }
    default:
      return [];
  }
}

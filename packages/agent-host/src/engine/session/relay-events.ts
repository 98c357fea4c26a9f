import type { AgentSession, AgentSessionEvent } from "@earendil-works/pi-coding-agent";
import { type Content, contentText } from "@pi-workbench/session-store/entries";
import { messageOf } from "../../protocol/errors.ts";
import { noticeDelta } from "../../protocol/live-state.ts";
import { applyChangesInTurn } from "../approvals/change-patches.ts";
import { publishSelection } from "../models/selection.ts";
import type { SessionParts } from "./engine-session.ts";
import { liveDeltas } from "./live-events.ts";
import type { LiveFile } from "./live-file.ts";

/** Passes what pi does on to the host. */
export function relayEvents(
  session: AgentSession,
  file: LiveFile,
  { engine: { feed, turns }, receipts }: SessionParts,
): void {
  let lastReplyFailed = false;

  function onWritten(message: AgentSession["messages"][number]): void {
    const leaf = session.sessionManager.getLeafEntry();
    if (leaf?.type !== "message" || leaf.message !== message) file.check();
    else if (message.role === "user") {
      const text = contentText(message.content as Content, "");
      file.check({ clientId: receipts.saved(text) });
      turns.report({ kind: "started", entryId: leaf.id, prompt: text.slice(0, 1000) });
    } else file.check({ endsReply: message.role === "assistant" });
  }

  function onEvent(event: AgentSessionEvent): void {
    const { type } = event;
    if (type === "agent_start" || type === "thinking_level_changed") publishSelection(session, feed);
    if (type === "agent_settled" || type === "entry_appended" || type === "compaction_end") file.check();
    if (type === "agent_start" || type === "agent_settled") turns.setWorking("parent", type === "agent_start");
    if (type === "agent_settled") {
      receipts.returnUndelivered(session);
      feed.emit({ type: "settled", succeeded: !event.aborted && !lastReplyFailed });
    }
    for (const delta of liveDeltas(event, feed.state, session.isStreaming)) feed.emit(delta);
    const reply = type === "agent_settled" && file.unsavedReply;
    if (reply) feed.emit({ type: "set", fields: { reply: reply.filter((block) => block.type !== "toolCall") } });
    if (type !== "message_end") return;
    const { message } = event;
    if (message.role === "assistant") {
      lastReplyFailed = message.stopReason === "error" || message.stopReason === "aborted";
      applyChangesInTurn(session);
      turns.holdWriters(session);
    }
    // pi writes the message right after this event.
    queueMicrotask(() => onWritten(message));
  }

  session.subscribe((event) => {
    // A listener that throws would fail the run and lose the reply.
    try {
      onEvent(event);
    } catch (error) {
      feed.emit(noticeDelta({ level: "error", message: messageOf(error) }));
    }
  });
}

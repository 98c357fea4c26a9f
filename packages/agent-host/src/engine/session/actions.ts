import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Inspection } from "../../protocol/agent.ts";
import type { Annotation } from "../../protocol/engine-table.ts";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import { noticeDelta } from "../../protocol/live-state.ts";
import { publishSelection } from "../models/selection.ts";
import { selectedModel } from "../runtime/create-session.ts";
import { loadDiagnostics } from "../runtime/services.ts";
import type { SessionParts } from "./engine-session.ts";

export function refuseIfBusy(session: AgentSession, action: string): void {
  if (!session.isIdle || session.isBashRunning)
    throw new ProtocolError("session_busy", `Wait for the agent, or stop it, before you ${action}.`);
}

export function annotate(session: AgentSession, annotation: Annotation): void {
  if ("name" in annotation) session.setSessionName(annotation.name);
  else session.sessionManager.appendLabelChange(annotation.entryId, annotation.label.trim() || undefined);
}

export async function compact(session: AgentSession, instructions: string | undefined): Promise<void> {
  refuseIfBusy(session, "compact");
  let aborted = false;
  const unsubscribe = session.subscribe((event) => {
    if (event.type === "compaction_end") aborted = event.aborted;
  });
  try {
    await session.compact(instructions?.trim() || undefined);
  } catch (error) {
    throw aborted ? new ProtocolError("cancelled", messageOf(error)) : error;
  } finally {
    unsubscribe();
  }
}

export async function reload(session: AgentSession, { engine: { feed, bus }, presets }: SessionParts): Promise<void> {
  refuseIfBusy(session, "reload");
  await session.reload({ beforeSessionStart: () => bus.clear() });
  const { settingsManager, resourceLoader } = session;
  for (const diagnostic of loadDiagnostics({ diagnostics: [], settingsManager, resourceLoader }))
    feed.emit(noticeDelta(diagnostic));
  presets.follow(session);
  publishSelection(session, feed);
}

/** One answer from the session's model, outside the conversation and without tools. */
export async function complete(session: AgentSession, instructions: string, text: string): Promise<string> {
  if (!session.model || !selectedModel(session)) throw new ProtocolError("model_unavailable", "No model is set up.");
  const { content, errorMessage } = await session.modelRuntime.completeSimple(
    session.model,
    { systemPrompt: instructions, messages: [{ role: "user", content: text, timestamp: Date.now() }] },
    { signal: AbortSignal.timeout(120_000) },
  );
  if (errorMessage) throw new ProtocolError("failed", errorMessage);
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

export function inspect(session: AgentSession): Inspection {
  const active = new Set(session.getActiveToolNames());
  const tools = session.getAllTools().filter(({ name }) => active.has(name));
  return {
    systemPrompt: session.systemPrompt,
    tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
  };
}

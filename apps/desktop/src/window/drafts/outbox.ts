// A prompt is kept here from Enter until the host says it is in the session's file.
import { messageOf, ProtocolError } from "@pi-workbench/agent-host/protocol";
import { client, useHost } from "../connection/host.ts";
import { showProblem } from "../session/problems.ts";
import { restoreDraft, setDraft, store } from "./drafts.ts";

interface Outgoing {
  session: string;
  clientId: string;
  text: string;
  /** Only the host that first got a prompt can tell that a second copy is the same one. */
  instance: string;
}

const PREFIX = "outbox:";
/** Sent from this page. Storage may have been too full to take them. */
const unsettled = new Map<string, Outgoing>();

function settle({ session, clientId, text }: Outgoing, delivered: boolean): void {
  const key = PREFIX + clientId;
  const stored = localStorage.getItem(key) !== null;
  const ours = unsettled.delete(clientId);
  store(key, "");
  if (!delivered && (stored || ours)) restoreDraft(session, text);
}

async function deliver(prompt: Outgoing): Promise<void> {
  const { session, clientId, text } = prompt;
  try {
    await client.call("session.prompt", { session, clientId, text });
    settle(prompt, true);
  } catch (error) {
    const code = error instanceof ProtocolError ? error.code : "failed";
    if (code === "disconnected") return;
    settle(prompt, false);
    // A crash is already a notice in the session.
    if (code !== "cancelled" && code !== "engine_crashed") showProblem(session, messageOf(error));
  }
}

export function sendPrompt(session: string, text: string): void {
  const { status } = client;
  if (status.state !== "open") return;
  const prompt = { session, text, clientId: crypto.randomUUID(), instance: status.instance };
  unsettled.set(prompt.clientId, prompt);
  setDraft(session, "");
  store(PREFIX + prompt.clientId, JSON.stringify(prompt));
  showProblem(session, undefined);
  void deliver(prompt);
}

/** At every connection, learns what became of prompts whose answer was lost to a reload or a dropped link. */
export function resumeOutbox(): void {
  useHost.subscribe(({ status }, before) => {
    if (status === before.status || status.state !== "open") return;
    const stored = Object.entries(localStorage).flatMap(([key, json]): Outgoing[] =>
      key.startsWith(PREFIX) ? [JSON.parse(json)] : [],
    );
    for (const prompt of [...unsettled.values(), ...stored.filter(({ clientId }) => !unsettled.has(clientId))]) {
      if (prompt.instance === status.instance) void deliver(prompt);
      else settle(prompt, false);
    }
  });
}

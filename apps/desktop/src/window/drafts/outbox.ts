// A prompt is kept here from Enter until the host says that it is in the session's file or its queue.
import { type Draft, messageOf } from "@pi-workbench/agent-host/protocol";
import { client } from "../connection/host.ts";
import { watchHosts } from "../connection/hosts.ts";
import { machineOf } from "../connection/names.ts";
import { showToast } from "../shell/overlays.tsx";
import { draftOf, restoreDraft } from "./drafts.ts";
import { keep, kept } from "./storage.ts";

export interface Prompt extends Draft {
  queued?: boolean;
  /** The id of the prompt that it is sent in place of. */
  replaces?: string;
}

interface Outgoing extends Prompt {
  session: string;
  clientId: string;
  sent: number;
}

const PREFIX = "outbox:";
/** After this long, a prompt that never reached the host would be a surprise if it ran. */
const RESEND_WITHIN_MS = 5 * 60_000;
/** Sent from this page. Storage may have been too full to take them. */
const unsettled = new Map<string, Outgoing>();

function settle(prompt: Outgoing, delivered: boolean): void {
  const key = PREFIX + prompt.clientId;
  const open = [unsettled.delete(prompt.clientId), kept(key)].some(Boolean);
  keep(key, undefined);
  if (open && !delivered) restoreDraft(prompt.session, prompt);
}

async function deliver(prompt: Outgoing): Promise<void> {
  try {
    await client.call(prompt.queued ? "queue.add" : "session.prompt", prompt);
    settle(prompt, true);
  } catch (error) {
    const { code } = Object(error);
    if (code === "disconnected") return;
    settle(prompt, false);
    // A crash is already a notice in the session.
    if (code !== "cancelled" && code !== "engine_crashed") showToast({ level: "error", message: messageOf(error) });
  }
}

export function sendPrompt(session: string, prompt: Partial<Prompt> & { text: string }): void {
  const outgoing = { attachments: [], ...prompt, session, clientId: crypto.randomUUID(), sent: Date.now() };
  unsettled.set(outgoing.clientId, outgoing);
  keep(PREFIX + outgoing.clientId, outgoing);
  void deliver(outgoing);
}

/** At every connection, learns what became of prompts whose answer was lost. The host takes each id only once. */
export function resumeOutbox(): void {
  watchHosts(({ machine, status }, before) => {
    if (status === before.status || status.state !== "open") return;
    const stored = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) && kept<Outgoing>(key)) || []);
    for (const prompt of [...unsettled.values(), ...stored.filter(({ clientId }) => !unsettled.has(clientId))]) {
      if (machineOf(prompt.session) !== machine) continue;
      if (Date.now() - prompt.sent < RESEND_WITHIN_MS) void deliver(prompt);
      else settle(prompt, draftOf(prompt.session).text.includes(prompt.text));
    }
  });
}

import { existsSync } from "node:fs";
import { claimSession } from "@pi-workbench/runtime-registry";
import { contentText, openSession } from "@pi-workbench/session-store";
import type { Sending } from "./records.ts";

/** A dead host's engine has 3 seconds to end, in which it may still write a prompt. */
const ORPHAN_LIMIT_MS = 3500;

export async function whenReleased(path: string | null): Promise<void> {
  if (path) await (await claimSession(path, { waitMs: ORPHAN_LIMIT_MS }))?.release();
}

async function promptsSince(path: string, since: number): Promise<{ text: string; time: number }[]> {
  const prompts: { text: string; time: number }[] = [];
  await using session = await openSession(path);
  for await (const { entry } of session.walk()) {
    const time = Date.parse(entry.timestamp);
    if (!(time >= since)) break;
    const message = entry.type === "message" ? entry.message : undefined;
    if (message?.role === "user") prompts.unshift({ time, text: contentText(message.content) });
    if (message?.role === "bashExecution") prompts.unshift({ time, text: `!!${message.command}` });
  }
  return prompts;
}

/** Those that never reached the file. A process can die between writing a prompt and saying so. */
export async function undelivered(path: string | null, sent: Sending[]): Promise<Sending[]> {
  if (!sent[0] || path === null || !existsSync(path)) return sent;
  const written = await promptsSince(path, sent[0].since);
  // A template or a skill is saved as what it expands to.
  return sent.filter(({ text, since }) => {
    const index = written.findIndex(
      (prompt) => prompt.time >= since && (text.startsWith("/") || prompt.text.includes(text.trim())),
    );
    if (index !== -1) written.splice(index, 1);
    return index === -1;
  });
}

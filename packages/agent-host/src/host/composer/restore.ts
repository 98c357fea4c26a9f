import { existsSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { SessionServices } from "../sessions/hosted-session.ts";
import { holdsWords } from "./records.ts";

/** How long a window may take to send a prompt again after a restart. */
const KEEP_IDS_MS = 24 * 60 * 60 * 1000;

export interface Leftovers {
  /** The ids of new sessions with a draft, a queue or a prompt. */
  unsaved: string[];
  unread: string[];
}

/** Finds what earlier hosts left for the list to show, and clears away what nobody needs. */
export async function readLeftovers({ records, attachments }: SessionServices): Promise<Leftovers> {
  const leftovers: Leftovers = { unsaved: [], unread: [] };
  const inUse = new Set<string>();
  for (const { name, record } of records.all()) {
    const { id, path, draft, queue, sending } = record;
    for (const message of [draft, ...queue.items, ...sending]) for (const { id } of message.attachments) inUse.add(id);
    if (path === null && holdsWords(record)) leftovers.unsaved.push(id);
    if (path !== null && record.unread && existsSync(path)) leftovers.unread.push(path);
    else if (!holdsWords(record) && Date.now() - record.saved > KEEP_IDS_MS) records.remove(name);
    await nextTurn();
  }
  // What this leaves behind is swept at the next start.
  if (!records.hasUnreadable) await attachments.sweep(inUse).catch(() => {});
  return leftovers;
}

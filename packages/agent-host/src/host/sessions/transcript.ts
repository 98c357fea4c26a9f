import { openSession, type PageOptions } from "@pi-workbench/session-store";
import type { LiveState } from "../../protocol/live-state.ts";
import { thinkingLevel } from "../../protocol/models.ts";
import type { SessionDelta, TranscriptEntry, TranscriptPage } from "../../protocol/session-state.ts";
import { clip } from "./clip.ts";

export const FIRST_PAGE_ENTRIES = 60;
/** A page ends early past this much of the file, so that a run of images cannot delay the first paint. */
const PAGE_BYTES = 8 * 1024 * 1024;

export async function readPage(path: string, { limit, ...start }: PageOptions): Promise<TranscriptPage> {
  await using session = await openSession(path);
  const entries: TranscriptEntry[] = [];
  for await (const placed of session.walk(start)) {
    const spanned = (entries[0]?.at ?? 0) - (entries.at(-1)?.at ?? 0);
    if (entries.length >= limit || spanned > PAGE_BYTES) return { entries: entries.reverse(), hasEarlier: true };
    entries.push(clip(placed));
  }
  return { entries: entries.reverse(), hasEarlier: false };
}

async function entriesAfter(
  path: string,
  last: TranscriptEntry,
  upTo?: number,
): Promise<TranscriptEntry[] | undefined> {
  await using session = await openSession(path);
  const entries: TranscriptEntry[] = [];
  for await (const placed of session.walk({ upTo })) {
    if (placed.at <= last.at)
      return placed.at === last.at && placed.entry.id === last.entry.id ? entries.reverse() : undefined;
    entries.push(clip(placed));
  }
  return undefined;
}

/** What follows `last`, or a new first page if the branch no longer runs through it. */
export async function readChanges(
  path: string,
  last: TranscriptEntry | undefined,
  upTo?: number,
): Promise<SessionDelta> {
  const entries = last && (await entriesAfter(path, last, upTo));
  if (entries) return { type: "appended", entries };
  return { type: "replaced", page: await readPage(path, { limit: FIRST_PAGE_ENTRIES, upTo }) };
}

/** The model and thinking level last recorded in these entries. */
export function recordedSelection(entries: TranscriptEntry[]): Partial<Pick<LiveState, "model" | "thinkingLevel">> {
  const selection: ReturnType<typeof recordedSelection> = {};
  for (const { entry } of entries) {
    const reply = entry.type === "message" && entry.message.role === "assistant" ? entry.message : undefined;
    if (entry.type === "model_change") selection.model = { provider: entry.provider, id: entry.modelId };
    if (reply?.provider && reply.model) selection.model = { provider: reply.provider, id: reply.model };
    const level = entry.type === "thinking_level_change" ? entry.thinkingLevel : reply?.thinkingLevel;
    if (level) selection.thinkingLevel = thinkingLevel.safeParse(level).data ?? null;
  }
  return selection;
}

import type { TranscriptEntry } from "@pi-workbench/agent-host/protocol";
import type { Segment } from "@pi-workbench/session-store/entries";
import type { EarlierHistory } from "@pi-workbench/ui-kit";
import { client } from "../connection/host.ts";

/** The whole of a branch, around the entries that the session's subscription brings. */
export interface History extends EarlierHistory {
  /** The entries between the last segment and the subscription's first. On another branch, its last segment. */
  head: TranscriptEntry[];
  /** The offset of the subscription's first entry. On another branch, `undefined`. */
  joinsAt: number | undefined;
  labels: Record<string, string>;
}

/** A page can end early if its entries are large, so this reads until it has the segment's first. */
export async function readSegment(
  session: string,
  { at, last, count }: Segment,
  before?: number,
): Promise<TranscriptEntry[]> {
  let entries: TranscriptEntry[] = [];
  for (let start = before; start === undefined || start > at; start = entries[0]?.at ?? at) {
    const page = await client.call("session.history", {
      session,
      limit: Math.min(1000, count),
      ...(start === undefined ? { from: last } : { before: start }),
    });
    entries = [...page.entries, ...entries];
    if (!page.hasEarlier) break;
  }
  return entries.filter((entry) => entry.at >= at);
}

/** Of the branch through the entry at `through`, or by default the active one. */
export async function readHistory(session: string, firstLiveAt: number, through?: number): Promise<History> {
  const { segments, active, labels } = await client.call("session.outline", { session, through });
  const boundary = active ? segments.findLastIndex(({ at }) => at <= firstLiveAt) : segments.length - 1;
  const segment = segments[boundary];
  const head = segment ? await readSegment(session, segment, active ? firstLiveAt : undefined) : [];
  return {
    segments: segments.slice(0, Math.max(0, boundary)),
    loaded: new Map(),
    head,
    joinsAt: active ? firstLiveAt : undefined,
    labels,
  };
}

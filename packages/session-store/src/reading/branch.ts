// An entry's parent is the nearest earlier entry with that id or, if there is none, the entry just above it.
// On a sound file that is pi's tree. On a damaged one it keeps the earlier history and cannot loop.
import type { PlacedEntry, SessionEntry } from "../entries/types.ts";
import type { PlacedRecord } from "./records.ts";
import type { SessionFile } from "./session-file.ts";

async function next(records: AsyncGenerator<PlacedRecord>): Promise<PlacedRecord | undefined> {
  return (await records.next()).value ?? undefined;
}

async function firstOffsets(file: SessionFile, end: number): Promise<Map<unknown, number>> {
  const offsets = new Map<unknown, number>();
  for await (const { at, fields } of file.entriesBefore(end)) offsets.set(fields.id, at);
  return offsets;
}

/** From an entry, or from the last one before an offset, up to its root, reading only as far as it is consumed. */
export async function* walkBranch(file: SessionFile, from: PlacedRecord | number): AsyncGenerator<PlacedEntry> {
  let wanted: string | undefined;
  let known: Map<unknown, number> | undefined;
  const scan = (end: number): AsyncGenerator<PlacedRecord> =>
    file.entriesBefore(end, (bytes) => known !== undefined || wanted === undefined || bytes.includes(wanted));
  let earlier = scan(typeof from === "number" ? from : from.at);

  async function parentOf(child: PlacedRecord): Promise<PlacedRecord | undefined> {
    const { parentId } = child.fields;
    if (parentId === null) return undefined;
    const exists = !known || (known.get(parentId) ?? Number.POSITIVE_INFINITY) < child.at;
    wanted = typeof parentId === "string" && exists ? parentId : undefined;
    for (let record = await next(earlier); record; record = await next(earlier)) {
      if (wanted === undefined || record.fields.id === wanted) return record;
    }
    if (wanted === undefined || known) return undefined;
    // A parent is missing. Learn every id once, so that further gaps don't each cost a scan to the top.
    known = await firstOffsets(file, child.at);
    earlier = scan(child.at);
    return parentOf(child);
  }

  let current = typeof from === "number" ? await next(earlier) : from;
  while (current) {
    const parent = await parentOf(current);
    current.fields.parentId = parent?.fields.id ?? null;
    yield { at: current.at, entry: current.fields as unknown as SessionEntry };
    current = parent;
  }
}

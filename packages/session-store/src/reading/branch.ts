import type { PlacedEntry, SessionEntry } from "../entries/types.ts";
import type { Tree } from "../tree/tree.ts";
import type { PlacedRecord } from "./records.ts";
import type { SessionFile } from "./session-file.ts";

export function placed({ at, fields }: PlacedRecord, parentId: unknown): PlacedEntry {
  fields.parentId = parentId ?? null;
  return { at, entry: fields as unknown as SessionEntry };
}

/**
 * From an entry, or from the last one before an offset, up to its root. It reads backwards, only as far as it is
 * consumed, and needs the whole tree only if a parent is not where it should be.
 */
export async function* walkBranch(
  file: SessionFile,
  from: PlacedRecord | number,
  wholeTree: () => Promise<Tree>,
): AsyncGenerator<PlacedEntry> {
  let wanted: string | undefined;
  const earlier = file.entriesBefore(
    typeof from === "number" ? from : from.at,
    (bytes) => wanted === undefined || bytes.includes(wanted),
  );
  const nextWanted = async (): Promise<PlacedRecord | undefined> => {
    for (let step = await earlier.next(); !step.done; step = await earlier.next()) {
      if (wanted === undefined || step.value.fields.id === wanted) return step.value;
    }
    return undefined;
  };

  let current = typeof from === "number" ? await nextWanted() : from;
  while (current) {
    const { parentId } = current.fields;
    wanted = typeof parentId === "string" ? parentId : undefined;
    const parent = parentId === null ? undefined : await nextWanted();
    if (!parent && wanted !== undefined) break;
    yield placed(current, parent?.fields.id);
    current = parent;
  }
  if (!current) return;

  const tree = await wholeTree();
  for (const node of tree.branch(tree.indexOf(current.at)).reverse()) {
    yield placed(await file.entryAt(node.at), tree.nodes[node.parent]?.id);
  }
}

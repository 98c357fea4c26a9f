import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { diagnose } from "../damage/diagnose.ts";
import { currentHeader, newEntryId, soundEntries } from "../damage/sound-entries.ts";
import type { TreeNode } from "../entries/reports.ts";
import type { SessionEntry, SessionHeader } from "../entries/types.ts";
import type { SessionFile } from "../reading/session-file.ts";
import { createFile, jsonLines } from "./write.ts";

export interface SessionRef {
  id: string;
  path: string;
  cwd: string;
}

export interface CopyOptions {
  folder: string;
  header: Partial<SessionHeader>;
  /** Copy only the branch that ends at this entry. By default the whole tree is copied. */
  leafId?: string;
}

export function childHeader({ path }: SessionFile): Partial<SessionHeader> {
  return { id: randomUUID(), timestamp: new Date().toISOString(), parentSession: path };
}

/** A label can be set from any branch, so a branch's own entries may not give its nodes the labels they have. */
async function* withLabels(entries: AsyncIterable<SessionEntry>, nodes: TreeNode[]): AsyncGenerator<SessionEntry> {
  const copied = new Map<string, string | undefined>();
  let parentId: string | null = null;
  for await (const entry of entries) {
    if (entry.type === "label") copied.set(entry.targetId, entry.label || undefined);
    parentId = entry.id;
    yield entry;
  }
  for (const { id: targetId, label } of nodes) {
    if (copied.get(targetId) === label) continue;
    const id = newEntryId();
    yield { type: "label", id, parentId, timestamp: new Date().toISOString(), targetId, label };
    parentId = id;
  }
}

/** The copy is sound and in the current format, whatever the source is. */
export async function copySession(
  file: SessionFile,
  { folder, header: changes, leafId }: CopyOptions,
): Promise<SessionRef> {
  const { tree } = await diagnose(file);
  const branch = leafId === undefined ? undefined : tree.branch(tree.indexOf(leafId));
  const entries = soundEntries(file, tree, branch);
  const header = currentHeader(file, changes);
  const started = new Date(Date.parse(header.timestamp ?? "") || Date.now()).toISOString();
  const path = join(
    folder,
    `${started.replace(/[:.]/g, "-")}_${header.id.replace(/[^\w.-]/g, "-").slice(0, 100)}.jsonl`,
  );
  await createFile(path, jsonLines(header, branch ? withLabels(entries, branch) : entries));
  return { id: header.id, path, cwd: header.cwd };
}

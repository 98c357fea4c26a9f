import { randomUUID } from "node:crypto";
import { contentBlocks } from "../entries/content.ts";
import type { TreeNode } from "../entries/reports.ts";
import type { SessionEntry, SessionHeader } from "../entries/types.ts";
import type { SessionFile } from "../reading/session-file.ts";
import type { Tree } from "../tree/tree.ts";

export const newEntryId = (): string => randomUUID().slice(0, 8);

export function currentHeader({ header, version }: SessionFile, changes: Partial<SessionHeader> = {}): SessionHeader {
  const { type, version: _old, id, timestamp = new Date().toISOString(), ...rest } = header;
  return { type, version: Math.max(3, version), id, timestamp, ...rest, ...changes };
}

/** The same order, except that a parent which comes later is moved up to before its child. */
function parentsFirst(tree: Tree, wanted: readonly TreeNode[]): TreeNode[] {
  const ordered = new Set<TreeNode>();
  for (const node of wanted) {
    const missing: TreeNode[] = [];
    for (let up: TreeNode | undefined = node; up && !ordered.has(up); up = tree.nodes[up.parent]) missing.push(up);
    for (const ancestor of missing.reverse()) ordered.add(ancestor);
  }
  return [...ordered];
}

/**
 * The given nodes' entries as a sound, current file would have them: unique ids, true parents, and timestamps.
 * Providers refuse a tool result whose call is gone, so such a result is kept but edited out of the model's context.
 */
export async function* soundEntries(
  file: SessionFile,
  tree: Tree,
  wanted: readonly TreeNode[] = tree.nodes,
): AsyncGenerator<SessionEntry> {
  const nodes = parentsFirst(tree, wanted);
  const used = new Set<string>();
  const idOf = new Map<TreeNode | undefined, string>();
  const renamed = new Map<unknown, string>();
  const calls = new Set<string>();
  let timestamp = file.header.timestamp ?? new Date().toISOString();
  let index = 0;
  for await (const { fields } of file.entriesAt(nodes.map(({ at }) => at))) {
    const node = nodes[index++] as TreeNode;
    const id = used.has(node.id) ? newEntryId() : node.id;
    used.add(id);
    idOf.set(node, id);
    if (id !== node.id) renamed.set(node.id, id);
    for (const key of ["targetId", "firstKeptEntryId"])
      if (renamed.has(fields[key])) fields[key] = renamed.get(fields[key]);
    if (typeof fields.timestamp === "string") timestamp = fields.timestamp;
    const links = { id, parentId: idOf.get(tree.nodes[node.parent]) ?? null, timestamp };
    const entry = { ...{ type: fields.type, ...links }, ...fields, ...links } as SessionEntry;
    yield entry;

    const message = entry.type === "message" ? entry.message : undefined;
    if (message?.role === "assistant")
      for (const block of contentBlocks(message.content)) if (block.type === "toolCall") calls.add(block.id);
    const alreadyEdited = nodes[index]?.kind === "context_edit";
    if (message?.role === "toolResult" && !calls.has(message.toolCallId) && !alreadyEdited) {
      idOf.set(node, newEntryId());
      yield {
        type: "context_edit",
        id: idOf.get(node) as string,
        parentId: id,
        timestamp,
        targetId: id,
        replacement: null,
      };
    }
  }
  // The last entry marks the active branch. If it was moved up, one that says nothing stands in for it.
  if (nodes.at(-1) === wanted.at(-1)) return;
  const parentId = idOf.get(wanted.at(-1)) ?? null;
  yield { type: "custom", id: newEntryId(), parentId, timestamp, customType: "pi-workbench.leaf" };
}

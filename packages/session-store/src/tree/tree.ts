import type { Segment, TreeNode } from "../entries/reports.ts";
import { SessionError } from "../errors.ts";
import { linesForward } from "../reading/lines.ts";
import { isEntry, recordsIn } from "../reading/records.ts";
import type { SessionFile } from "../reading/session-file.ts";
import { skim, skimLinks } from "../reading/skim.ts";
import { TreeBuilder } from "./tree-builder.ts";

const SEGMENT_ENTRIES = 30;
const SEGMENT_BYTES = 2 * 1024 * 1024;

/** The shape of a whole session: a few dozen bytes per entry, in file order. */
export class Tree {
  readonly nodes: readonly TreeNode[];
  readonly name: string | null;

  constructor({ nodes, name }: TreeBuilder) {
    this.nodes = nodes;
    this.name = name;
  }

  /** By id, or by offset. */
  indexOf(entry: string | number): number {
    const index = this.nodes.findLastIndex(({ id, at }) => id === entry || at === entry);
    if (index === -1) throw new SessionError("not_found", `This session has no entry "${entry}".`);
    return index;
  }

  /** From the root down to a node. By default the active branch, which ends at the file's last entry. */
  branch(leaf = this.nodes.length - 1): TreeNode[] {
    const branch: TreeNode[] = [];
    for (let node = this.nodes[leaf]; node; node = this.nodes[node.parent]) branch.push(node);
    return branch.reverse();
  }

  /** The end of the most recently extended branch that runs through a node. */
  latestLeafUnder(index: number): number {
    const outside = new Uint8Array(this.nodes.length);
    for (let leaf = this.nodes.length - 1; leaf > index; leaf--) {
      let current = leaf;
      for (; current !== -1 && current !== index && !outside[current]; current = this.nodes[current]?.parent ?? -1)
        outside[current] = 1;
      if (current === index) return leaf;
    }
    return index;
  }

  /** A branch in pieces that can each be read with `page({ from: last, limit: count })`. */
  segments(leaf?: number): Segment[] {
    const segments: Segment[] = [];
    for (const { at, kind, prompt } of this.branch(leaf)) {
      const open = segments.at(-1);
      const full = open && kind === "assistant" && (open.count >= SEGMENT_ENTRIES || at - open.at > SEGMENT_BYTES);
      if (!open || full || kind === "user") segments.push({ at, last: at, count: 1, prompt });
      else Object.assign(open, { last: at, count: open.count + 1 });
    }
    return segments;
  }
}

async function build(file: SessionFile, size: number, skimming: boolean): Promise<Tree> {
  let sound = true;
  const builder = new TreeBuilder(file.version, () => {
    sound = false;
  });
  for await (const lines of linesForward(file.handle, 0, size)) {
    for (const line of lines) {
      const role = skimming ? skim(line)?.role : undefined;
      const links = role && role !== "user" ? skimLinks(line) : undefined;
      if (role && links) builder.link({ at: line.at, id: links.id, kind: role, parent: -1 }, links.parentId);
      else for (const record of recordsIn(line)) if (isEntry(record)) builder.add(record);
    }
  }
  builder.finish();
  // A broken link can mean that a line was not what its two ends suggested.
  return sound || !skimming ? new Tree(builder) : build(file, size, false);
}

export function readTree(file: SessionFile, size: number): Promise<Tree> {
  return build(file, size, file.version >= 2);
}

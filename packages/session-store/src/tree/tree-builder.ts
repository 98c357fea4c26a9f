import { contentText } from "../entries/content.ts";
import type { ProblemKind, TreeNode } from "../entries/reports.ts";
import type { SessionEntry } from "../entries/types.ts";
import { detach } from "../reading/detach.ts";
import { entryId, type PlacedRecord } from "../reading/records.ts";

const PROMPT_LENGTH = 120;
/** Checking a link that points down the file costs a walk to the root. */
const MAX_FORWARD_LINKS = 200;

export type LinkReport = (node: number, kind: ProblemKind, message: string) => void;

/**
 * An entry's parent is the nearest earlier entry with that id; failing that a later one, unless that would loop;
 * failing that, the entry just above it. On a sound file that is pi's tree. On a damaged one it keeps the history.
 */
export class TreeBuilder {
  readonly nodes: TreeNode[] = [];
  name: string | null = null;
  readonly #version: number;
  readonly #report: LinkReport;
  readonly #latest = new Map<string, number>();
  readonly #unresolved: { index: number; parentId: string }[] = [];

  constructor(version: number, report: LinkReport) {
    this.#version = version;
    this.#report = report;
  }

  link(node: TreeNode, parentId: unknown): void {
    const index = this.nodes.length;
    const follows = index > 0 && parentId === this.nodes[index - 1]?.id;
    const named = follows ? index - 1 : typeof parentId === "string" ? this.#latest.get(parentId) : undefined;
    if (typeof parentId === "string" && named === undefined) this.#unresolved.push({ index, parentId });
    node.parent = parentId === null ? -1 : (named ?? index - 1);
    this.nodes.push(node);
    if (this.#latest.has(node.id)) this.#report(index, "duplicate_id", `The id "${node.id}" was already used.`);
    this.#latest.set(node.id, index);
  }

  add(record: PlacedRecord): void {
    const entry = record.fields as unknown as SessionEntry;
    const message = entry.type === "message" ? entry.message : undefined;
    const node = { at: record.at, id: entryId(record, this.#version), kind: message?.role ?? entry.type, parent: -1 };
    const prompt =
      message?.role === "user"
        ? { prompt: detach(contentText(message.content, " ").trim().slice(0, PROMPT_LENGTH)) }
        : {};
    this.link({ ...node, ...prompt }, this.#version < 2 ? undefined : entry.parentId);
    if (entry.type === "session_info") this.name = String(entry.name ?? "").trim() || null;
    const labelled = entry.type === "label" && this.nodes[this.#latest.get(entry.targetId) ?? -1];
    if (labelled) labelled.label = entry.label ? String(entry.label) : undefined;
  }

  finish(): void {
    let attempts = 0;
    for (const { index, parentId } of this.#unresolved.reverse()) {
      const later = this.#latest.get(parentId);
      if (later === undefined) this.#report(index, "missing_parent", `Its parent "${parentId}" is not in the file.`);
      else if (attempts++ >= MAX_FORWARD_LINKS || this.#descendsFrom(later, index)) {
        this.#report(index, "cycle", `Its parent "${parentId}" leads back to it.`);
      } else {
        (this.nodes[index] as TreeNode).parent = later;
        this.#report(index, "out_of_order", `Its parent "${parentId}" comes after it.`);
      }
    }
  }

  #descendsFrom(index: number, ancestor: number): boolean {
    let current = index;
    while (current !== -1 && current !== ancestor) current = this.nodes[current]?.parent ?? -1;
    return current === ancestor;
  }
}

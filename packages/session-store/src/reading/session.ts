import { diagnose } from "../damage/diagnose.ts";
import type { Problem } from "../entries/reports.ts";
import type { Message, PlacedEntry, SessionEntry, SessionHeader } from "../entries/types.ts";
import { readTree, type Tree } from "../tree/tree.ts";
import { placed, walkBranch } from "./branch.ts";
import { contextMessages } from "./context.ts";
import { SessionFile } from "./session-file.ts";

/** Where to start, going upwards. By default at the file's last entry, which ends the active branch. */
export interface WalkOptions {
  /** The `at` of an entry on any branch: start with it. */
  from?: number;
  /** The `at` of an entry on any branch: start just above it. */
  before?: number;
  /** Start where the file ended when it had this many bytes. */
  upTo?: number;
}

export interface PageOptions extends WalkOptions {
  limit: number;
}

export interface Page {
  /** Oldest first. */
  entries: PlacedEntry[];
  hasEarlier: boolean;
}

/** A read-only view of one session file. Each call sees the file as it is then. */
export class Session implements AsyncDisposable {
  readonly #file: SessionFile;
  #tree: { size: number; tree: Promise<Tree> } | undefined;

  constructor(file: SessionFile) {
    this.#file = file;
  }

  get path(): string {
    return this.#file.path;
  }

  get header(): SessionHeader {
    return this.#file.header;
  }

  /** A branch, newest first. Reads only as far as it is consumed. */
  async *walk({ from, before, upTo }: WalkOptions = {}): AsyncGenerator<PlacedEntry> {
    const at = from ?? before;
    const start = at === undefined ? (upTo ?? (await this.#file.size())) : await this.#file.entryAt(at);
    for await (const step of walkBranch(this.#file, start, () => this.tree())) if (step.at !== before) yield step;
  }

  /** A branch, oldest first: the active one, or the one that ends at the entry with this id. */
  async *branch(leafId?: string): AsyncGenerator<PlacedEntry> {
    const tree = await this.tree();
    const nodes = tree.branch(leafId === undefined ? undefined : tree.indexOf(leafId));
    let parentId: unknown;
    for await (const record of this.#file.entriesAt(nodes.map(({ at }) => at))) {
      yield placed(record, parentId);
      parentId = record.fields.id;
    }
  }

  async page({ limit, ...start }: PageOptions): Promise<Page> {
    const entries: PlacedEntry[] = [];
    if (limit <= 0) return { entries, hasEarlier: !(await this.walk(start).next()).done };
    for await (const step of this.walk(start)) if (entries.push(step) >= limit) break;
    return { hasEarlier: Boolean(entries.at(-1)?.entry.parentId), entries: entries.reverse() };
  }

  /** The last `count` entries of the active branch, oldest first. */
  async tail(count: number): Promise<SessionEntry[]> {
    return (await this.page({ limit: count })).entries.map(({ entry }) => entry);
  }

  async entryAt(at: number): Promise<SessionEntry> {
    return (await this.walk({ from: at }).next()).value.entry;
  }

  /** The messages that pi would send to the model, for the active branch or the one that ends at `leafId`. */
  async context(leafId?: string): Promise<{ messages: Message[] }> {
    const tree = leafId === undefined ? undefined : await this.tree();
    return { messages: await contextMessages(this.walk({ from: tree?.nodes[tree.indexOf(leafId as string)]?.at })) };
  }

  async tree(): Promise<Tree> {
    const size = await this.#file.size();
    if (this.#tree?.size !== size) this.#tree = { size, tree: readTree(this.#file, size) };
    return this.#tree.tree;
  }

  /** What is wrong with the file, by line. Parses all of it. */
  async problems(): Promise<Problem[]> {
    return (await diagnose(this.#file)).problems;
  }

  close(): Promise<void> {
    return this.#file.handle.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

export async function openSession(path: string): Promise<Session> {
  return new Session(await SessionFile.open(path));
}

import { type Diagnosis, diagnose } from "../damage/diagnose.ts";
import type { Problem } from "../entries/reports.ts";
import type { Message, PlacedEntry, SessionEntry, SessionHeader } from "../entries/types.ts";
import { findText } from "../search/find-in-branch.ts";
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

/** What has been worked out about the file at one size. */
interface Known {
  size: number;
  tree?: Promise<Tree>;
  diagnosis?: Promise<Diagnosis>;
}

/** A read-only view of one session file. Each call sees the file as it is then. */
export class Session implements AsyncDisposable {
  readonly #file: SessionFile;
  #known: Known = { size: -1 };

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
    for await (const step of walkBranch(this.#file, start, async () => (await this.#diagnosis()).tree))
      if (step.at !== before) yield step;
  }

  /** A branch, oldest first: the active one, or the one that ends at the entry with this id. */
  async *branch(leafId?: string): AsyncGenerator<PlacedEntry> {
    const { tree } = await this.#diagnosis();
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

  /** Most lines are only skimmed, so an entry that is garbled in its middle can be here and yet be unreadable. */
  async tree(): Promise<Tree> {
    const known = await this.#current();
    known.tree ??= known.diagnosis?.then(({ tree }) => tree) ?? readTree(this.#file, known.size);
    return known.tree;
  }

  /** The offsets of the entries that show this text, tool output included, on the branch through the entry at `through`. */
  async find(text: string, through?: number): Promise<number[]> {
    const tree = await this.tree();
    const branch = tree.branch(through === undefined ? undefined : tree.latestLeafUnder(tree.indexOf(through)));
    return findText(this.#file, new Set(branch.map(({ at }) => at)), text);
  }

  /** What is wrong with the file, by line. Parses all of it. */
  async problems(): Promise<Problem[]> {
    return (await this.#diagnosis()).problems;
  }

  close(): Promise<void> {
    return this.#file.handle.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #current(): Promise<Known> {
    const size = await this.#file.size();
    if (this.#known.size !== size) this.#known = { size };
    return this.#known;
  }

  async #diagnosis(): Promise<Diagnosis> {
    const known = await this.#current();
    known.diagnosis ??= diagnose(this.#file);
    return known.diagnosis;
  }
}

export async function openSession(path: string): Promise<Session> {
  return new Session(await SessionFile.open(path));
}

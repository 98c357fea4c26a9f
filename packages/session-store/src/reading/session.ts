import { resolve } from "node:path";
import type { Message, PlacedEntry, SessionEntry, SessionHeader } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import { walkBranch } from "./branch.ts";
import { contextMessages } from "./context.ts";
import type { PlacedRecord } from "./records.ts";
import { SessionFile } from "./session-file.ts";

export interface WalkOptions {
  /** The `at` of an entry: start just above it. By default, start at the session's last entry. */
  before?: number;
  /** Read the file as it was when it had this many bytes. */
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
  readonly path: string;
  readonly #file: SessionFile;

  constructor(path: string, file: SessionFile) {
    this.path = path;
    this.#file = file;
  }

  get header(): SessionHeader {
    return this.#file.header;
  }

  /** The active branch, newest first. Reads only as far as it is consumed. */
  async *walk({ before, upTo }: WalkOptions = {}): AsyncGenerator<PlacedEntry> {
    const from = before === undefined ? (upTo ?? (await this.#file.size())) : await this.#recordAt(before);
    for await (const placed of walkBranch(this.#file, from)) if (placed.at !== before) yield placed;
  }

  async page({ limit, ...start }: PageOptions): Promise<Page> {
    const entries: PlacedEntry[] = [];
    for await (const placed of this.walk(start)) {
      if (entries.length >= limit) return { entries: entries.reverse(), hasEarlier: true };
      entries.push(placed);
    }
    return { entries: entries.reverse(), hasEarlier: false };
  }

  /** The last `count` entries of the active branch, oldest first. */
  async tail(count: number): Promise<SessionEntry[]> {
    return (await this.page({ limit: count })).entries.map(({ entry }) => entry);
  }

  async entryAt(at: number): Promise<SessionEntry> {
    const first = await walkBranch(this.#file, await this.#recordAt(at)).next();
    return first.value.entry;
  }

  /** The messages that pi would send to the model for the active branch. */
  async context(): Promise<{ messages: Message[] }> {
    return { messages: await contextMessages(this.walk()) };
  }

  close(): Promise<void> {
    return this.#file.handle.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #recordAt(at: number): Promise<PlacedRecord> {
    const record = await this.#file.entryAt(at);
    if (!record) throw new SessionError("not_found", `No entry starts at byte ${at} of ${this.path}.`);
    return record;
  }
}

export async function openSession(path: string): Promise<Session> {
  return new Session(resolve(path), await SessionFile.open(path));
}

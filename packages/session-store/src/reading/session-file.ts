import { type FileHandle, open } from "node:fs/promises";
import type { SessionHeader } from "../entries/types.ts";
import { isMissing, SessionError } from "../errors.ts";
import { readHeader } from "./header.ts";
import { linesBackward, linesForward } from "./lines.ts";
import { isEntry, isObject, type PlacedRecord, recordsIn } from "./records.ts";

/** Entries that have no id are named after their offset, which is the same at every open. */
const idAt = (at: number): string => `at-${at.toString(16)}`;

/** A session file's entries in file order, each with an id and in the current format version. */
export class SessionFile {
  readonly handle: FileHandle;
  readonly header: SessionHeader;

  private constructor(handle: FileHandle, header: SessionHeader) {
    this.handle = handle;
    this.header = header;
  }

  static async open(path: string): Promise<SessionFile> {
    const handle = await open(path, "r").catch((error: unknown) => {
      throw isMissing(error) ? new SessionError("not_found", `There is no session file at ${path}.`) : error;
    });
    try {
      const stats = await handle.stat();
      if (!stats.isFile()) throw new SessionError("not_a_session", `${path} is not a pi session: it is a folder.`);
      return new SessionFile(handle, await readHeader(handle, path, stats.size));
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  get version(): number {
    return this.header.version ?? 1;
  }

  async size(): Promise<number> {
    return (await this.handle.stat()).size;
  }

  async entryAt(at: number): Promise<PlacedRecord | undefined> {
    for await (const [line] of linesForward(this.handle, at, await this.size())) {
      if (!line) continue;
      const [record] = recordsIn(line);
      return record?.at === at && isEntry(record) ? this.#migrate(record) : undefined;
    }
    return undefined;
  }

  /** Last to first. A line that `mayMatch` turns down is not parsed. */
  async *entriesBefore(end: number, mayMatch?: (bytes: Buffer) => boolean): AsyncGenerator<PlacedRecord> {
    for await (const lines of linesBackward(this.handle, end)) {
      for (const line of lines) {
        if (mayMatch && !mayMatch(line.bytes)) continue;
        for (const record of recordsIn(line).filter(isEntry).reverse()) yield await this.#migrate(record);
      }
    }
  }

  async #migrate(record: PlacedRecord): Promise<PlacedRecord> {
    const { at, fields } = record;
    if (this.version < 2 || typeof fields.id !== "string") fields.id = idAt(at);
    if (this.version < 2) {
      fields.parentId = undefined;
      if (fields.type === "compaction" && typeof fields.firstKeptEntryIndex === "number") {
        const kept = (await this.#offsetsByIndex())[fields.firstKeptEntryIndex];
        if (kept !== undefined && fields.firstKeptEntryIndex > 0 && kept <= at) fields.firstKeptEntryId = idAt(kept);
        delete fields.firstKeptEntryIndex;
      }
    }
    if (this.version < 3 && isObject(fields.message) && fields.message.role === "hookMessage") {
      fields.message.role = "custom";
    }
    return record;
  }

  #offsets: number[] | undefined;

  /** Version 1 compactions point at entries by their position, with the header as 0. */
  async #offsetsByIndex(): Promise<number[]> {
    if (this.#offsets) return this.#offsets;
    const offsets = [0];
    for await (const lines of linesForward(this.handle, 0, await this.size())) {
      for (const record of lines.flatMap(recordsIn)) if (record.fields.type !== "session") offsets.push(record.at);
    }
    this.#offsets = offsets;
    return offsets;
  }
}

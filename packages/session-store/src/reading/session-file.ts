import { type FileHandle, open } from "node:fs/promises";
import { resolve } from "node:path";
import type { SessionHeader } from "../entries/types.ts";
import { isMissing, SessionError } from "../errors.ts";
import { readHeader } from "./header.ts";
import { linesBackward, linesForward } from "./lines.ts";
import { entryId, isEntry, isObject, type PlacedRecord, recordsIn } from "./records.ts";

/** Past this distance, starting a new read is cheaper than reading through. */
const SEEK_BYTES = 1024 * 1024;

/** A session file's entries in file order, each with an id and in the current format version. */
export class SessionFile implements AsyncDisposable {
  readonly handle: FileHandle;
  readonly header: SessionHeader;
  readonly path: string;

  private constructor(handle: FileHandle, header: SessionHeader, path: string) {
    this.path = path;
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
      return new SessionFile(handle, await readHeader(handle, path, stats.size), resolve(path));
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  get version(): number {
    return this.header.version ?? 1;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.handle.close();
  }

  async size(): Promise<number> {
    return (await this.handle.stat()).size;
  }

  async entryAt(at: number): Promise<PlacedRecord> {
    for await (const [line] of linesForward(this.handle, at, await this.size())) {
      if (!line) continue;
      const [record] = recordsIn(line);
      if (record?.at === at && isEntry(record)) return this.migrate(record);
      break;
    }
    throw new SessionError("not_found", `No entry starts at byte ${at} of ${this.path}.`);
  }

  /** The entries at these offsets, in this order. Offsets that ascend are read in one pass. */
  async *entriesAt(offsets: number[]): AsyncGenerator<PlacedRecord> {
    let next = 0;
    while (next < offsets.length) {
      const before = next;
      pass: for await (const lines of linesForward(this.handle, offsets[next] as number, await this.size())) {
        for (const line of lines) {
          const wanted = offsets[next];
          if (wanted === undefined || wanted < line.at || wanted > line.at + SEEK_BYTES + line.length) break pass;
          if (wanted >= line.at + line.length) continue;
          for (const record of recordsIn(line)) {
            if (record.at !== offsets[next]) continue;
            next++;
            yield await this.migrate(record);
          }
        }
      }
      if (next === before) throw new SessionError("not_found", `${this.path} changed while it was being read.`);
    }
  }

  /** Last to first. A line that `mayMatch` turns down is not parsed. */
  async *entriesBefore(end: number, mayMatch?: (bytes: Buffer) => boolean): AsyncGenerator<PlacedRecord> {
    for await (const lines of linesBackward(this.handle, end)) {
      for (const line of lines) {
        if (mayMatch && !mayMatch(line.bytes)) continue;
        for (const record of recordsIn(line).filter(isEntry).reverse()) yield await this.migrate(record);
      }
    }
  }

  async migrate(record: PlacedRecord): Promise<PlacedRecord> {
    const { at, fields } = record;
    fields.id = entryId(record, this.version);
    if (this.version < 2) {
      fields.parentId = undefined;
      if (fields.type === "compaction" && typeof fields.firstKeptEntryIndex === "number") {
        const kept = (await this.#offsetsByIndex())[fields.firstKeptEntryIndex];
        if (kept !== undefined && fields.firstKeptEntryIndex > 0 && kept <= at)
          fields.firstKeptEntryId = entryId({ at: kept, fields }, 1);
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

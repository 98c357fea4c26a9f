import { CacheDatabase, isCorruption } from "../indexing/database.ts";
import { pacer } from "./files.ts";
import type { TalliedFile } from "./tally.ts";

const SCHEMA = "CREATE TABLE IF NOT EXISTS files (path TEXT NOT NULL UNIQUE, json TEXT NOT NULL)";
/** This runs on the caller's thread. Losing a write to another process costs only a second reading. */
const BUSY_TIMEOUT_MS = 25;
const ROWS_PER_SLICE = 2000;

/** Without keys, the cache is read in half the time. */
type Packed = readonly [string, number, number, number, number, number, PackedTally | null];
type PackedTally = readonly [string, string, string | null, number, string | null, string, number, number];

function pack({ path, size, mtimeMs, ino, offset, checksum, tally: t }: TalliedFile): Packed {
  const tally: PackedTally | null = t && [
    t.id,
    t.cwd,
    t.parentSession,
    t.created,
    t.name,
    t.firstMessage,
    t.messageCount,
    t.lastActivity,
  ];
  return [path, size, mtimeMs, ino, offset, checksum, tally];
}

function unpack(row: Packed): TalliedFile {
  const t = row[6];
  const tally = t && {
    id: t[0],
    cwd: t[1],
    parentSession: t[2],
    created: t[3],
    name: t[4],
    firstMessage: t[5],
    messageCount: t[6],
    lastActivity: t[7],
  };
  return { path: row[0], size: row[1], mtimeMs: row[2], ino: row[3], offset: row[4], checksum: row[5], tally };
}

/** The tallies on disk. Listing works without it, so no failure here is passed on. */
export class TallyCache {
  readonly #database: CacheDatabase;

  constructor(path: string) {
    this.#database = new CacheDatabase(path, SCHEMA, BUSY_TIMEOUT_MS);
  }

  async load(): Promise<Map<string, TalliedFile>> {
    const files = new Map<string, TalliedFile>();
    const pace = pacer();
    // One JSON text per slice crosses into JavaScript several times faster than rows do.
    const query = `SELECT max(rowid) AS last, '[' || group_concat(json) || ']' AS json
      FROM (SELECT rowid, json FROM files WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_PER_SLICE})`;
    try {
      for (let row = this.#database.sql(query).get(0); row?.last; row = this.#database.sql(query).get(row.last)) {
        for (const packed of JSON.parse(String(row.json)) as Packed[]) files.set(packed[0], unpack(packed));
        await pace();
      }
    } catch (error) {
      this.#failed(error);
      files.clear();
    }
    return files;
  }

  save(files: TalliedFile[], removed: string[]): void {
    const database = this.#database;
    try {
      database.transaction(() => {
        for (const file of files)
          database.sql("INSERT OR REPLACE INTO files VALUES (?, ?)").run(file.path, JSON.stringify(pack(file)));
        for (const path of removed) database.sql("DELETE FROM files WHERE path = ?").run(path);
      });
    } catch (error) {
      this.#failed(error);
    }
  }

  close(): void {
    this.#database.close();
  }

  #failed(error: unknown): void {
    try {
      if (error instanceof SyntaxError || isCorruption(error)) this.#database.discard();
    } catch {
      // A read-only folder.
    }
  }
}

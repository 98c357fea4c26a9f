import { setImmediate as nextTurn } from "node:timers/promises";
import { projectKey } from "../entries/project.ts";
import type { IndexProgress } from "../entries/reports.ts";
import type { SessionEntry, SessionHeader } from "../entries/types.ts";
import { type FileState, fileState, isUnchanged, newestFirst } from "../listing/files.ts";
import type { Line } from "../reading/line.ts";
import { entryId, isEntry, recordsIn } from "../reading/records.ts";
import { skim } from "../reading/skim.ts";
import { passagesOf } from "../search/passages.ts";
import { indexable } from "../search/words.ts";
import { modelCallOf } from "../usage/model-call.ts";
import { staleContents } from "./contents.ts";
import type { CacheDatabase } from "./database.ts";
import { type Bookmark, readNewLines } from "./new-lines.ts";

/** Of session files per transaction. Queries and other processes get a turn between two. */
const BATCH_BYTES = 24 * 1024 * 1024;
const IDS_PER_MINUTE = 2 ** 22;
const LAST_MINUTE = 2 ** 30;

type FileRow = Bookmark & { id: number; version: number };

/** One transaction's worth of indexing. */
class Batch {
  bytesLeft = BATCH_BYTES;
  readonly #database: CacheDatabase;
  readonly #words = new Map<number, string>();
  readonly #nextIds = new Map<number, number>();

  constructor(database: CacheDatabase) {
    this.#database = database;
  }

  /** Returns whether the file is finished. */
  add(path: string): boolean {
    const database = this.#database;
    // Looked at again under the lock, in case another process has just done it.
    const previous = database.sql("SELECT * FROM files WHERE path = ?").get(path) as FileRow | undefined;
    const state = fileState(path);
    if (!state) this.remove(path);
    if (!state || isUnchanged(state, previous)) return true;

    const file = { id: previous?.id ?? 0, version: previous?.version ?? 1, mtimeMs: state.mtimeMs };
    let start = previous?.offset ?? 0;
    const restart = (header: SessionHeader | undefined): void => {
      this.remove(path);
      start = 0;
      file.version = header?.version ?? 1;
      const { id = "", cwd = "", timestamp = "" } = header ?? {};
      const insert = database.sql(
        "INSERT INTO files (path, session, cwd, project, version, created) VALUES (?, ?, ?, ?, ?, ?)",
      );
      file.id = Number(
        insert.run(path, id, cwd, projectKey(cwd), Number(file.version), Date.parse(timestamp) || 0).lastInsertRowid,
      );
    };
    try {
      const { size, mtimeMs, ino, offset, checksum } = readNewLines(
        path,
        previous,
        { restart, read: (line) => this.#read(line, file) },
        this.bytesLeft,
      );
      database
        .sql("UPDATE files SET size = ?, mtimeMs = ?, ino = ?, offset = ?, checksum = ? WHERE id = ?")
        .run(size, mtimeMs, ino, offset, checksum, file.id);
      this.bytesLeft -= offset - start + 4096;
      return size !== -1;
    } catch (error) {
      if (!Object(error).syscall) throw error;
      this.remove(path);
      return true;
    }
  }

  remove(path: string): void {
    const id = this.#database.sql("DELETE FROM files WHERE path = ? RETURNING id").get(path)?.id;
    if (id === undefined) return;
    this.#removePassages(this.#database.sql("DELETE FROM passages WHERE file = ? RETURNING id").all(id));
    this.#database.sql("DELETE FROM calls WHERE file = ?").run(id);
    this.bytesLeft -= 100_000;
  }

  /** In id order, because FTS5 writes a new segment whenever an id is lower than the last. */
  finish(): void {
    const insert = this.#database.sql("INSERT INTO words (rowid, text) VALUES (?, ?)");
    for (const [id, text] of [...this.#words].sort(([a], [b]) => a - b)) insert.run(BigInt(id), text);
  }

  #removePassages(rows: Record<string, unknown>[]): void {
    for (const { id } of rows) {
      if (!this.#words.delete(Number(id)))
        this.#database.sql("DELETE FROM words WHERE rowid = ?").run(BigInt(Number(id)));
    }
  }

  #newId(time: number): number {
    const first = Math.min(Math.max(0, Math.floor(time / 60_000)), LAST_MINUTE) * IDS_PER_MINUTE;
    const taken = (): unknown =>
      this.#database
        .sql("SELECT max(id) AS id FROM passages WHERE id >= ? AND id < ?")
        .get(first, first + IDS_PER_MINUTE)?.id;
    const id = this.#nextIds.get(first) ?? Number(taken() ?? first) + 1;
    this.#nextIds.set(first, id + 1);
    return id;
  }

  #read(line: Line, file: { id: number; version: number; mtimeMs: number }): void {
    const database = this.#database;
    if (skim(line)?.role === "toolResult" && !line.bytes.includes('usage"')) return;
    for (const record of recordsIn(line).filter(isEntry)) {
      const entry = record.fields as unknown as SessionEntry;
      const time = Date.parse(entry.timestamp) || Math.floor(file.mtimeMs);
      if (entry.type === "session_info")
        this.#removePassages(
          database.sql("DELETE FROM passages WHERE file = ? AND role = 'name' RETURNING id").all(file.id),
        );
      for (const { role, text } of passagesOf(entry)) {
        const id = this.#newId(time);
        database.sql("INSERT INTO passages VALUES (?, ?, ?, ?, ?)").run(id, file.id, record.at, role, time);
        this.#words.set(id, indexable(text));
      }
      const call = modelCallOf(entry);
      if (!call) continue;
      database
        .sql("INSERT OR IGNORE INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(file.id, call.fingerprint, entryId(record, file.version), time, call.model, ...call.amounts);
    }
  }
}

/** Makes the index hold exactly these files, newest first. Stopping part of the way loses nothing. */
export async function updateContents(
  database: CacheDatabase,
  files: FileState[],
  report: (progress: IndexProgress) => void,
): Promise<void> {
  const { changed, removed } = staleContents(database, files);
  const queue = newestFirst(changed).reverse();
  while (queue.length + removed.length > 0) {
    database.transaction(() => {
      const batch = new Batch(database);
      while (removed.length > 0 && batch.bytesLeft > 0) batch.remove(removed.pop() as string);
      while (queue.length > 0 && batch.bytesLeft > 0) if (batch.add((queue.at(-1) as FileState).path)) queue.pop();
      batch.finish();
    });
    report({ stage: "search", done: changed.length - queue.length, total: changed.length });
    await nextTurn();
  }
}

import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";

export class MemoryError extends Error {
  override readonly name = "MemoryError";
  readonly code: "busy" | "invalid" | "not_found" | "changed" | "unreadable";

  constructor(code: MemoryError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

const VERSION = 1;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, digest INTEGER NOT NULL, author TEXT NOT NULL,
    updated INTEGER NOT NULL, forgotten INTEGER);
  CREATE INDEX IF NOT EXISTS notes_by_digest ON notes (digest);
  CREATE INDEX IF NOT EXISTS forgotten_notes ON notes (forgotten) WHERE forgotten IS NOT NULL;
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    text, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
  PRAGMA user_version = ${VERSION}`;
const SQLITE = { busy: 5, corrupt: 11, notADatabase: 26 };

function prepare(database: DatabaseSync, path: string): void {
  const version = Number(database.prepare("PRAGMA user_version").get()?.user_version);
  if (version > VERSION) throw new MemoryError("unreadable", `${path} was written by a later version of Pi Workbench.`);
  if (version < VERSION) database.exec(`PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; ${SCHEMA}; COMMIT`);
}

export interface Access {
  write: boolean;
  busyTimeoutMs: number;
}

/**
 * Runs `work` in one transaction, on a connection of its own. SQLite's own wait for a lock would block the event loop,
 * so a busy database is tried again from here.
 */
export async function transact<T>(path: string, access: Access, work: (database: DatabaseSync) => T): Promise<T> {
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const deadline = Date.now() + access.busyTimeoutMs;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  for (; ; await delay(2 + Math.random() * 20)) {
    try {
      const database = new DatabaseSync(path);
      try {
        prepare(database, path);
        database.exec(access.write ? "BEGIN IMMEDIATE" : "BEGIN");
        const result = work(database);
        database.exec("COMMIT");
        return result;
      } finally {
        database.close();
      }
    } catch (error) {
      const code = Object(error).errcode & 0xff;
      if (code === SQLITE.corrupt || code === SQLITE.notADatabase)
        throw new MemoryError("unreadable", `${path} is damaged, and was left as it is. Move it away to start again.`);
      if (code !== SQLITE.busy) throw error;
      if (Date.now() > deadline)
        throw new MemoryError(
          "busy",
          "This project's memory is busy: another program has locked it. Nothing was changed. Try again.",
        );
    }
  }
}

import { mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";

const SQLITE_ERROR = 1;
const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

const sqliteCode = (error: unknown): number => Number(Object(error).errcode) & 0xff;

const isBusy = (error: unknown): boolean => sqliteCode(error) === SQLITE_BUSY;

/** The statements are fixed and tested, so one that fails to compile means that the tables are not ours. */
export function isCorruption(error: unknown): boolean {
  return [SQLITE_ERROR, SQLITE_CORRUPT, SQLITE_NOTADB].includes(sqliteCode(error));
}

/** A SQLite file that holds only what can be rebuilt. It can be shared by processes, and deleted at any time. */
export class CacheDatabase {
  readonly #path: string;
  readonly #schema: string;
  readonly #timeout: number;
  #open: { connection: DatabaseSync; inode: number; statements: Map<string, StatementSync> } | undefined;

  constructor(path: string, schema: string, busyTimeoutMs: number) {
    this.#path = path;
    this.#schema = schema;
    this.#timeout = busyTimeoutMs;
  }

  sql(text: string): StatementSync {
    this.#open ??= this.#connect();
    const { connection, statements } = this.#open;
    const statement = statements.get(text) ?? connection.prepare(text);
    statements.set(text, statement);
    return statement;
  }

  /** Every piece of work starts with this or `transaction`, so that it never uses a file that has been replaced. */
  current(): this {
    if (this.#open && statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#open.inode) this.close();
    return this;
  }

  transaction<T>(work: () => T): T {
    this.current().sql("BEGIN IMMEDIATE").run();
    try {
      const result = work();
      this.sql("COMMIT").run();
      return result;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  discard(): void {
    this.close();
    for (const suffix of ["", "-wal", "-shm"]) rmSync(this.#path + suffix, { force: true });
  }

  close(): void {
    this.#open?.connection.close();
    this.#open = undefined;
  }

  #connect(): { connection: DatabaseSync; inode: number; statements: Map<string, StatementSync> } {
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    const connection = new DatabaseSync(this.#path, { timeout: this.#timeout });
    try {
      if (connection.prepare("PRAGMA user_version").get()?.user_version === 0) this.#create(connection);
      connection.exec("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 1000000; PRAGMA cache_size = -12000");
      return { connection, inode: statSync(this.#path).ino, statements: new Map() };
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  #create(connection: DatabaseSync): void {
    // SQLite does not wait for its turn to switch journals, so two processes that start together must.
    for (let attempt = 0; ; attempt++) {
      try {
        connection.exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL`);
        break;
      } catch (error) {
        if (!isBusy(error) || attempt * 5 > this.#timeout) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      }
    }
    connection.exec(`BEGIN IMMEDIATE; ${this.#schema}; PRAGMA user_version = 1; COMMIT`);
  }
}

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { crc32 } from "node:zlib";
import { findRepository } from "@pi-workbench/git-worktree";
import { clean } from "../frame/text.ts";
import type { MemoryStats, Note } from "../types/memory.ts";
import { MemoryError, transact } from "./database.ts";
import { memoryFolder } from "./folder.ts";
import { rankNotes } from "./rank.ts";
import { spaced, termsOf } from "./terms.ts";

export const MAX_NOTE_LENGTH = 2000;
const KEEP_FORGOTTEN_MS = 30 * 86_400_000;
const LIVE_NOTES = "SELECT id, text, author, updated FROM notes WHERE forgotten IS NULL";

function cleanNote(input: string): string {
  const text = clean(input).trim();
  if (!text) throw new MemoryError("invalid", "A note needs some text.");
  if (text.length > MAX_NOTE_LENGTH)
    throw new MemoryError(
      "invalid",
      `A note holds up to ${MAX_NOTE_LENGTH} characters, and this has ${text.length}. Split it.`,
    );
  return text;
}

function noteAt(database: DatabaseSync, id: number): Note {
  const note = database.prepare(`${LIVE_NOTES} AND id = ?`).get(id);
  if (!note) throw new MemoryError("not_found", `There is no note #${id}.`);
  return { ...note } as unknown as Note;
}

const INDEX = "INSERT OR REPLACE INTO words (rowid, text) VALUES (?, ?)";

const isEnabled = (database: DatabaseSync): boolean =>
  database.prepare("SELECT value FROM settings WHERE name = 'enabled'").get()?.value === 1;

/** One project's notes. It holds nothing open, and creates nothing before the first write. */
export class Memory {
  readonly path: string;
  readonly #busyTimeoutMs: number;

  constructor(path: string, busyTimeoutMs = 3000) {
    this.path = path;
    this.#busyTimeoutMs = busyTimeoutMs;
  }

  /** A text that is there already gives the note that has it. */
  async remember(texts: string[], author: Note["author"]): Promise<Note[]> {
    const cleaned = texts.map(cleanNote);
    return this.#write((database) => {
      const same = database.prepare(`${LIVE_NOTES} AND digest = ? AND text = ?`);
      const insert = database.prepare("INSERT INTO notes (text, digest, author, updated) VALUES (?, ?, ?, ?)");
      const index = database.prepare(INDEX);
      const updated = Date.now();
      return cleaned.map((text) => {
        const known = same.get(crc32(text), text);
        if (known) return { ...known } as unknown as Note;
        const id = insert.run(text, crc32(text), author, updated).lastInsertRowid;
        index.run(BigInt(id), spaced(text));
        return { id: Number(id), text, author, updated };
      });
    });
  }

  /** Any text is a query. Notes with more of its words, and rarer ones, come first. */
  recall(query: string, limit = 10): Promise<Note[]> {
    return this.#read([], (database) => rankNotes(database, termsOf(query), limit).map((id) => noteAt(database, id)));
  }

  /** For a person who is looking: notes that hold the text as typed, even part of a word, then what `recall` finds. */
  search(query: string, limit = 50): Promise<Note[]> {
    return this.#read([], (database) => {
      const holding = database
        .prepare(`${LIVE_NOTES} AND instr(lower(text), lower(?)) ORDER BY id DESC LIMIT ?`)
        .all(query.trim(), limit);
      const ids = new Set([...holding.map(({ id }) => Number(id)), ...rankNotes(database, termsOf(query), limit)]);
      return [...ids].slice(0, limit).map((id) => noteAt(database, id));
    });
  }

  /** Newest first. */
  list(limit = 50): Promise<Note[]> {
    return this.#read([], (database) => {
      const rows = database.prepare(`${LIVE_NOTES} ORDER BY id DESC LIMIT ?`).all(limit);
      return rows.map((row) => ({ ...row }) as unknown as Note);
    });
  }

  /** Refuses if the note no longer reads as `was`. */
  async edit(id: number, was: string, input: string): Promise<void> {
    const text = cleanNote(input);
    await this.#write((database) => {
      if (noteAt(database, id).text !== was)
        throw new MemoryError("changed", `Note #${id} was changed while you were editing it.`);
      database
        .prepare("UPDATE notes SET text = ?, digest = ?, updated = ? WHERE id = ?")
        .run(text, crc32(text), Date.now(), id);
      database.prepare(INDEX).run(BigInt(id), spaced(text));
    });
  }

  /** The note can be restored for 30 days. */
  forget(id: number): Promise<Note> {
    return this.#write((database) => {
      const note = noteAt(database, id);
      database.prepare("UPDATE notes SET forgotten = ? WHERE id = ?").run(Date.now(), id);
      database.prepare("DELETE FROM words WHERE rowid = ?").run(BigInt(id));
      return note;
    });
  }

  restore(id: number): Promise<Note> {
    return this.#write((database) => {
      database.prepare("UPDATE notes SET forgotten = NULL WHERE id = ?").run(id);
      const note = noteAt(database, id);
      database.prepare(INDEX).run(BigInt(id), spaced(note.text));
      return note;
    });
  }

  stats(): Promise<MemoryStats> {
    return this.#read({ notes: 0, bytes: 0, enabled: false }, (database) => {
      const { notes, bytes } = Object(
        database
          .prepare(
            `SELECT (SELECT count(*) FROM notes) - (SELECT count(*) FROM notes WHERE forgotten IS NOT NULL) AS notes,
              page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size`,
          )
          .get(),
      );
      return { notes, bytes, enabled: isEnabled(database) };
    });
  }

  enabled(): Promise<boolean> {
    return this.#read(false, isEnabled);
  }

  async setEnabled(enabled: boolean): Promise<void> {
    await this.#write((database) =>
      database.prepare("REPLACE INTO settings VALUES ('enabled', ?)").run(Number(enabled)),
    );
  }

  async #read<T>(ifNone: T, work: (database: DatabaseSync) => T): Promise<T> {
    return existsSync(this.path)
      ? transact(this.path, { write: false, busyTimeoutMs: this.#busyTimeoutMs }, work)
      : ifNone;
  }

  #write<T>(work: (database: DatabaseSync) => T): Promise<T> {
    return transact(this.path, { write: true, busyTimeoutMs: this.#busyTimeoutMs }, (database) => {
      database.prepare("DELETE FROM notes WHERE forgotten < ?").run(Date.now() - KEEP_FORGOTTEN_MS);
      return work(database);
    });
  }
}

/** The memory of the project at `cwd`. All folders and worktrees of a repository have the same one. */
export async function openMemory(options: { agentDir: string; cwd: string; busyTimeoutMs?: number }): Promise<Memory> {
  const { agentDir, cwd, busyTimeoutMs } = options;
  const repository = await findRepository(cwd).catch((error: { code?: string }) => {
    if (error.code !== "git_missing") throw error;
  });
  // By the main checkout and not its `.git`, so that notes from before `git init` are kept.
  const project = await realpath(repository?.commonDir.replace(/[\\/]\.git$/, "") ?? cwd);
  const name = createHash("sha256").update(project).digest("hex").slice(0, 24);
  return new Memory(join(memoryFolder(agentDir), `${name}.sqlite`), busyTimeoutMs);
}

import type { SearchHit, UsageReport } from "../entries/reports.ts";
import { type FileState, isUnchanged } from "../listing/files.ts";
import { type SearchRequest, search } from "../search/search.ts";
import { type UsageFilters, usageReport } from "../usage/report.ts";
import { CacheDatabase } from "./database.ts";

// The text itself is not stored: a snippet is cut from the session file, at `passages.at`.
// A passage's id starts with its minute, so the full-text index can give its newest matches first.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, size, mtimeMs, ino, offset, checksum,
    session, cwd, project, version, created);
  CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY, file INTEGER, at INTEGER, role TEXT, time INTEGER);
  CREATE INDEX IF NOT EXISTS passages_by_file ON passages (file);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    text, content = '', contentless_delete = 1, tokenize = "unicode61 remove_diacritics 2 categories 'L* N* Co So'");
  CREATE TABLE IF NOT EXISTS calls (
    file INTEGER, fingerprint INTEGER, entry TEXT, time INTEGER, model TEXT,
    input INTEGER, output INTEGER, cacheRead INTEGER, cacheWrite INTEGER, cost REAL,
    PRIMARY KEY (file, fingerprint, entry)) WITHOUT ROWID`;

/** Another process holds the lock for one batch at a time, but can take it again straight away. */
const BUSY_TIMEOUT_MS = 600_000;

/** The index of what is in sessions, for search and usage. */
export function openContents(path: string): CacheDatabase {
  return new CacheDatabase(path, SCHEMA, BUSY_TIMEOUT_MS);
}

/** What the index lacks, and what it has that is gone. */
export function staleContents(
  database: CacheDatabase,
  files: FileState[],
): { changed: FileState[]; removed: string[] } {
  const query = database.current().sql("SELECT path, size, mtimeMs, ino FROM files");
  const indexed = new Map((query.all() as unknown as FileState[]).map((file) => [file.path, file]));
  const changed = files.filter((file) => !isUnchanged(file, indexed.get(file.path)));
  for (const { path } of files) indexed.delete(path);
  return { changed, removed: [...indexed.keys()] };
}

export type ContentQuery = ({ kind: "search" } & SearchRequest) | ({ kind: "usage" } & UsageFilters);

export function runQuery(database: CacheDatabase, query: ContentQuery): SearchHit[] | UsageReport {
  return query.kind === "search" ? search(database.current(), query) : usageReport(database.current(), query);
}

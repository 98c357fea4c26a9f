import { closeSync, openSync } from "node:fs";
import { projectKey } from "../entries/project.ts";
import type { SearchFilters, SearchHit, SearchRole } from "../entries/reports.ts";
import type { SessionEntry } from "../entries/types.ts";
import type { CacheDatabase } from "../indexing/database.ts";
import { linesForwardSync } from "../reading/lines.ts";
import { entryId, type PlacedRecord, recordsIn } from "../reading/records.ts";
import { passagesOf } from "./passages.ts";
import { snippetOf } from "./snippet.ts";
import { parseQuery, termPattern, toFtsQuery } from "./words.ts";

export interface SearchRequest extends SearchFilters {
  text: string;
  limit: number;
}

/** A word that matches more than this says little, so only its newest matches are ranked. */
const RANKED_MATCHES = 1000;

// CROSS JOIN tells SQLite to start from the matches.
const FILTERS = `CROSS JOIN passages ON passages.id = words.rowid CROSS JOIN files ON files.id = passages.file
  WHERE (:role IS NULL OR role = :role) AND (:project IS NULL OR project = :project) AND (:path IS NULL OR path = :path)
    AND (:since IS NULL OR time >= :since) AND (:until IS NULL OR time < :until) AND`;

const ranked = (filtered: boolean): string => `
  SELECT best.id, at, role, time, path, size, session, cwd, version FROM (
      SELECT words.rowid AS id, bm25(words) AS score FROM words ${filtered ? FILTERS : "WHERE"} words MATCH :match
      ORDER BY words.rowid DESC LIMIT max(:limit, ${RANKED_MATCHES})
  ) AS best CROSS JOIN passages ON passages.id = best.id CROSS JOIN files ON files.id = passages.file
  ORDER BY score * CASE role WHEN 'name' THEN 2 WHEN 'user' THEN 1.3 WHEN 'tool' THEN 0.7 ELSE 1 END, best.id DESC LIMIT :limit`;

interface Row {
  id: number;
  at: number;
  role: SearchRole;
  time: number;
  path: string;
  size: number;
  session: string;
  cwd: string;
  version: number;
}

function recordAt({ path, at, size }: Row): PlacedRecord | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(path, "r");
    for (const [line] of linesForwardSync(fd, at, size === -1 ? at + 2 ** 28 : size))
      if (line) return recordsIn(line)[0];
  } catch {
    // Deleted since it was indexed.
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
  return undefined;
}

/** Passages that have every word come first, and then those in which some are only the start of a word. */
export function search(
  database: CacheDatabase,
  { text, limit, role, project, path, since, until }: SearchRequest,
): SearchHit[] {
  const terms = parseQuery(text);
  if (terms.length === 0) return [];
  const filters = {
    role: role ?? null,
    project: project === undefined ? null : projectKey(project),
    path: path ?? null,
    since: since ?? null,
    until: until ?? null,
  };
  const filtered = Object.values(filters).some((value) => value !== null);
  const rows = new Map<number, Row>();
  for (const match of new Set([toFtsQuery(terms, false), toFtsQuery(terms, true)])) {
    if (rows.size >= limit) break;
    const found = database
      .sql(ranked(filtered))
      .all({ ...(filtered && filters), match, limit: BigInt(limit + rows.size) });
    for (const row of found as unknown as Row[]) rows.set(row.id, row);
  }
  const pattern = termPattern(terms);
  return [...rows.values()].slice(0, limit).flatMap((row) => {
    const record = recordAt(row);
    const passage =
      record && passagesOf(record.fields as unknown as SessionEntry).find((candidate) => candidate.role === row.role);
    if (!record || !passage) return [];
    const place = {
      sessionId: row.session,
      path: row.path,
      cwd: row.cwd,
      entryId: entryId(record, row.version),
      at: row.at,
    };
    return { ...place, role: row.role, time: new Date(row.time).toISOString(), ...snippetOf(passage.text, pattern) };
  });
}

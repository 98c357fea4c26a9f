import type { DatabaseSync } from "node:sqlite";

/** Of each term's notes, newest first. FTS5's own ranking scores every match, which for a common word is every note. */
const POSTINGS = 300;
const CANDIDATES = 60;

/** The ids of the notes that have the most and the rarest of these terms, best first, in time that barely grows. */
export function rankNotes(database: DatabaseSync, terms: string[], limit: number): number[] {
  const newest = database.prepare("SELECT rowid AS id FROM words WHERE words MATCH ? ORDER BY rowid DESC LIMIT ?");
  const has = database.prepare("SELECT 1 FROM words WHERE words MATCH ? AND rowid = ?");
  const matching = (query: string, most: number): number[] => newest.all(query, most).map(({ id }) => Number(id));
  const last = Number(database.prepare("SELECT max(id) AS id FROM notes").get()?.id);

  const found = terms
    .map((term) => {
      const ids = matching(term, POSTINGS);
      // Older notes than this may have the term too.
      const readTo = ids.length < POSTINGS ? 0 : (ids.at(-1) ?? 0);
      return { term, ids: new Set(ids), readTo, weight: Math.log(1 + (last - readTo) / ids.length) };
    })
    .filter(({ ids }) => ids.size > 0)
    .sort((a, b) => b.weight - a.weight);

  const scores = new Map<number, number>();
  for (const { ids, weight } of found) for (const id of ids) scores.set(id, (scores.get(id) ?? 0) + weight);
  const best = (count: number): number[] =>
    [...scores]
      .sort(([a, first], [b, second]) => second - first || b - a)
      .slice(0, count)
      .map(([id]) => id);

  // An old note that has several common words is in none of their lists.
  const common = found.filter(({ readTo }) => readTo > 0);
  const together = [...new Set([common.length, 2])]
    .filter((count) => count > 1 && count <= common.length)
    .flatMap((count) =>
      matching(
        common
          .slice(0, count)
          .map(({ term }) => term)
          .join(" "),
        limit,
      ),
    );
  for (const id of new Set([...best(Math.max(CANDIDATES, limit)), ...together])) {
    const further = common.filter(({ term, readTo }) => id < readTo && has.get(term, BigInt(id)));
    scores.set(
      id,
      further.reduce((sum, { weight }) => sum + weight, scores.get(id) ?? 0),
    );
  }
  return best(limit);
}

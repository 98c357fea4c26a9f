import fuzzysort from "fuzzysort";

const MAX_OFFERS = 30;
/** Ranking every match of a short query in a large project takes several frames, so only the likeliest are ranked. */
const MAX_RANKED = 300;

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Lower is better: in the file's name, in its path, or else by how scattered the letters are. -1 is no match. */
function roughRank(path: string, term: string): number {
  let jumps = 0;
  for (let i = 0, at = -1; i < term.length; i++) {
    if (path.charCodeAt(at + 1) === term.charCodeAt(i)) at++;
    else {
      at = path.indexOf(term.charAt(i), at + 1);
      if (at < 0) return -1;
      jumps++;
    }
  }
  if (!path.includes(term)) return 2 + jumps;
  return path.includes(term, path.lastIndexOf("/") + 1) ? 0 : 1;
}

/** Finds paths as a query is typed. Each letter added looks only among the last matches. */
export function pathMatcher(paths: string[]): (query: string) => string[] {
  const all = paths.sort((a, b) => a.length - b.length).map((path) => ({ path, text: folded(path) }));
  let last = { term: "", matches: all };
  return (query) => {
    const term = folded(query).trim().split(" ")[0];
    if (!term) return paths.slice(0, MAX_OFFERS);
    const byRank: string[][] = [];
    const matches = (term.startsWith(last.term) ? last.matches : all).filter(({ path, text }) => {
      const rank = roughRank(text, term);
      if (rank < 0) return false;
      byRank[rank] ??= [];
      if (byRank[rank].length < MAX_RANKED) byRank[rank].push(path);
      return true;
    });
    last = { term, matches };
    return fuzzysort.go(query, byRank.flat().slice(0, MAX_RANKED), { limit: MAX_OFFERS }).map(({ target }) => target);
  };
}

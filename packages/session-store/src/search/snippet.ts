import type { SearchHit } from "../entries/reports.ts";
import { fold } from "./words.ts";

const BEFORE = 50;
const LENGTH = 200;

/** One line of `text` around the first match. */
export function snippetOf(text: string, pattern: RegExp): Pick<SearchHit, "snippet" | "matches"> {
  const first = Math.max(0, fold(text).search(pattern));
  const space = text.indexOf(" ", first - BEFORE);
  const start = first <= BEFORE ? 0 : space !== -1 && space < first ? space + 1 : first - BEFORE;
  const cut = text
    .slice(start, start + LENGTH)
    .replace(/^\p{Cs}|\p{Cs}$/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const snippet = `${start > 0 ? "…" : ""}${cut}${start + LENGTH < text.length ? "…" : ""}`;
  return {
    snippet,
    matches: [...fold(snippet).matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length]),
  };
}

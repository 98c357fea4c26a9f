// Chinese, Japanese, Korean and Thai don't put spaces between words. Each of their characters is indexed as a word,
// and a query for several becomes a phrase. That finds any length, in a fifth of the space that trigrams take.
const UNSPACED = String.raw`(?=[\p{L}\p{N}\p{So}])[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]|\p{So}`;
const EACH_UNSPACED = new RegExp(UNSPACED, "gu");
const PUNCTUATION_BETWEEN = new RegExp(String.raw`(?<=${UNSPACED})[\p{P}\s]+(?=${UNSPACED})`, "gu");
/** A private-use character, so that a phrase does not match across the end of a sentence. */
const BREAK = "\uE000";
const WORD = /[\p{L}\p{N}\p{So}\p{Co}][\p{L}\p{N}\p{M}\p{So}\p{Co}]*/gu;
const MAX_TERMS = 32;
const MAX_QUERY_LENGTH = 2000;

export function indexable(text: string): string {
  if (!/[^\p{ASCII}]/u.test(text)) return text;
  return text.normalize("NFKC").replace(PUNCTUATION_BETWEEN, ` ${BREAK} `).replace(EACH_UNSPACED, " $& ");
}

export interface Term {
  /** Adjacent, in this order. `foo-bar.ts` is three. */
  words: string[];
  /** Its last word may be the start of a longer one. */
  prefix: boolean;
}

/** Quotes make an exact phrase. Nothing else is syntax, so any text is a query. */
export function parseQuery(query: string): Term[] {
  const parts = query.slice(0, MAX_QUERY_LENGTH).matchAll(/["“”]([^"“”]*)["“”](\*?)|[^\s"“”]+/g);
  return [...parts]
    .map(([text, quoted, star]) => ({
      words: indexable(quoted ?? text).match(WORD) ?? [],
      prefix: quoted === undefined || star === "*",
    }))
    .filter(({ words }) => words.length > 0)
    .slice(0, MAX_TERMS);
}

/** Words hold only letters, digits and symbols, so nothing typed can leave the quotes. */
export function toFtsQuery(terms: Term[], withPrefixes: boolean): string {
  return terms.map(({ words, prefix }) => `"${words.join(" ")}"${prefix && withPrefixes ? "*" : ""}`).join(" ");
}

/** Finds the terms in text that has been through `fold`. */
export function termPattern(terms: Term[]): RegExp {
  const patterns = terms.map(({ words }) => {
    const start = /^[a-z\d]/i.test(words[0] ?? "") ? "(?<![a-z\\d])" : "";
    return (
      start +
      words
        .filter((word) => word !== BREAK)
        .map(fold)
        .join(String.raw`[^\p{L}\p{N}]*`)
    );
  });
  return new RegExp(patterns.sort((a, b) => b.length - a.length).join("|"), "giu");
}

/** Drops accents and width as the index does, without moving any character. */
export function fold(text: string): string {
  return text.replace(/[\u00C0-\u024F\u1E00-\u1EFF\uFF01-\uFF9F]/g, (character) =>
    character.normalize("NFKD").charAt(0),
  );
}

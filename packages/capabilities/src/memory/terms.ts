const MAX_TERMS = 24;
const MAX_QUERY_LENGTH = 4000;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
const FILLER = new Set(
  `a about all an and any are as at be but by can could did do does for from had has have how i if in into is it its
  just let me my no not now of ok on or our please s should so t than that the their them then there these they this to
  us was we were what when where which who why will with would yes you your
  的 了 是 在 我 你 他 她 它 们 我们 你们 和 与 及 或 把 被 给 对 从 到 就 都 也 还 要 会 能 有 不 没 这 那 个 这个 那个 一个 一下 吗 呢 吧 啊
  请 帮 帮我 用 什么 怎么 怎样 如何 哪 哪个 哪里 为什么 可以 应该 是不是 然后 现在`.split(/\s+/),
);

/** Scripts without spaces are indexed by character, so that a word of any length is found as a phrase. */
export const spaced = (text: string): string => text.normalize("NFKC").replace(UNSPACED, " $& ");

let segmenter: Intl.Segmenter | undefined;

/** The words of a question that can tell notes apart, each as a quoted FTS5 phrase. */
export function termsOf(query: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const text = query.slice(0, MAX_QUERY_LENGTH).normalize("NFKC").toLowerCase();
  const words = [...segmenter.segment(text)]
    .flatMap(({ segment }) => segment.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [])
    .filter((word) => !FILLER.has(word));
  // The dictionary cuts words that it lacks into characters, and one of those alone matches almost anything.
  const lone = (word = ""): boolean => word.length === 1 && word.search(UNSPACED) === 0;
  const terms = words.flatMap((word, i) => {
    if (!lone(word)) return [word];
    const pairs = [`${words[i - 1]?.at(-1)}${word}`, `${word}${words[i + 1]?.[0]}`].filter((pair) =>
      text.includes(pair),
    );
    return pairs.length > 0 ? pairs : [word];
  });
  // Of a long prompt's words, the long ones say most.
  const kept = [...new Set(terms)].sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a)).slice(0, MAX_TERMS);
  return kept.map((term) => `"${spaced(term)}"`);
}

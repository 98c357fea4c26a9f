import { Lexer, type Token } from "marked";

export interface Blocks {
  text: string;
  /** Top-level tokens. A finished one keeps its identity as the text grows. */
  tokens: Token[];
}

const sourceLength = (tokens: Token[]): number => tokens.reduce((length, { raw }) => length + raw.length, 0);

export const lex = (text: string): Token[] => new Lexer({ gfm: true }).lex(text);

/** Given the result for an earlier start of the same text, only its last blocks are parsed again. */
export function parseBlocks(text: string, previous?: Blocks): Blocks {
  if (text === previous?.text) return previous;
  // Offsets hold only if the lexer kept every character, and a link definition can change any earlier block.
  const reusable = previous && text.startsWith(previous.text) && sourceLength(previous.tokens) === previous.text.length;
  const kept = reusable && !previous.tokens.some(({ type }) => type === "def") ? previous.tokens.slice(0, -3) : [];
  const added = lex(text.slice(sourceLength(kept)));
  if (kept.length > 0 && added.some(({ type }) => type === "def")) return { text, tokens: lex(text) };
  const unchanged = (token: Token, index: number): Token => {
    const before = reusable ? previous.tokens[kept.length + index] : undefined;
    return before?.raw === token.raw && kept.length > 0 ? before : token;
  };
  return { text, tokens: kept.concat(added.map(unchanged)) };
}

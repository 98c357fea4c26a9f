import { Lexer } from "marked";

export interface Blocks {
  text: string;
  /** Top-level blocks. Joined, they are the text. */
  blocks: string[];
}

/** A definition can be used from any block, so a text that has one must be parsed whole. */
const DEFINITION = /^ {0,3}\[[^\]\n]{1,200}\]:/m;

/** Given the result for an earlier start of the same text, only the last two blocks are looked at again. */
export function splitBlocks(source: string, previous?: Blocks): Blocks {
  const text = source.includes("\r") ? source.replace(/\r\n?/g, "\n") : source;
  const blocks = previous && text.startsWith(previous.text) ? previous.blocks.slice(0, -2) : [];
  const rest = text.slice(blocks.reduce((length, block) => length + block.length, 0));
  const tokens = new Lexer().blockTokens(rest);
  const lossless = tokens.reduce((length, { raw }) => length + raw.length, 0) === rest.length;
  if (DEFINITION.test(rest) && tokens.some(({ type, raw }) => type !== "code" && DEFINITION.test(raw)))
    return { text, blocks: [text] };
  if (!lossless) return { text, blocks: [...blocks, rest] };
  for (const { type, raw } of tokens) {
    if (type === "space" && blocks.length > 0) blocks[blocks.length - 1] += raw;
    else blocks.push(raw);
  }
  return { text, blocks };
}

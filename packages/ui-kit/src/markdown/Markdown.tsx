import type { Token } from "marked";
import { memo, type ReactElement, type ReactNode, useRef } from "react";
import remend from "remend";
import { type Blocks, lex, parseBlocks } from "./blocks.ts";
import { renderToken } from "./render-tokens.tsx";

const Block = memo(function Block({ token, unfinished }: { token: Token; unfinished: boolean }): ReactNode {
  const mended =
    unfinished && token.type !== "code" ? remend(token.raw, { linkMode: "text-only", katex: false }) : token.raw;
  return renderToken(mended === token.raw ? token : (lex(mended)[0] ?? token));
});

/** Finished groups are skipped whole, so a frame of a long reply costs what a frame of a short one does. */
const GROUP_SIZE = 32;

interface GroupProps {
  tokens: Token[];
  /** Whether its last block is still being written. */
  unfinished: boolean;
}

const Group = memo(
  function Group({ tokens, unfinished }: GroupProps): ReactElement {
    return (
      <div>
        {tokens.map((token, index) => (
          <Block key={index} token={token} unfinished={unfinished && index === tokens.length - 1} />
        ))}
      </div>
    );
  },
  (a, b) =>
    a.unfinished === b.unfinished &&
    a.tokens.length === b.tokens.length &&
    a.tokens.every((token, index) => token === b.tokens[index]),
);

export interface MarkdownProps {
  text: string;
  /** Closes the syntax that the last block has left open, so that half of a `**` pair never shows. */
  streaming?: boolean;
}

/** GitHub-flavoured Markdown. HTML in it is shown as text, and nothing is loaded from elsewhere. */
export const Markdown = memo(function Markdown({ text, streaming = false }: MarkdownProps): ReactElement {
  const parsed = useRef<Blocks>(undefined);
  parsed.current = parseBlocks(text, parsed.current);
  const { tokens } = parsed.current;
  const groups = Math.ceil(tokens.length / GROUP_SIZE);
  return (
    <div className="pw-markdown">
      {Array.from({ length: groups }, (_, index) => (
        <Group
          key={index}
          tokens={tokens.slice(index * GROUP_SIZE, (index + 1) * GROUP_SIZE)}
          unfinished={streaming && index === groups - 1}
        />
      ))}
    </div>
  );
});

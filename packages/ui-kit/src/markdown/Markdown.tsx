import type { Token } from "marked";
import { memo, type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import remend from "remend";
import { scrollerOf, useNear } from "../foundation/use-near.ts";
import { type Blocks, lex, parseBlocks } from "./blocks.ts";
import { definitionsIn, splitParts } from "./parts.ts";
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

function Groups({ text, streaming }: { text: string; streaming: boolean }): ReactNode {
  const parsed = useRef<Blocks>(undefined);
  parsed.current = parseBlocks(text, parsed.current);
  const { tokens } = parsed.current;
  const groups = Math.ceil(tokens.length / GROUP_SIZE);
  return Array.from({ length: groups }, (_, index) => (
    <Group
      key={index}
      tokens={tokens.slice(index * GROUP_SIZE, (index + 1) * GROUP_SIZE)}
      unfinished={streaming && index === groups - 1}
    />
  ));
}

/** Up to this many parts, all are drawn, so that the whole text can be selected. */
const ALWAYS_DRAWN = 8;
const GUESSED_PX_PER_CHARACTER = 0.5;

interface PartProps {
  text: string;
  definitions: string;
  streaming: boolean;
  /** Far from the screen, it is then only its height. */
  mayRest: boolean;
}

const Part = memo(function Part({ text, definitions, streaming, mayRest }: PartProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const isDrawn = useNear(box, mayRest);
  const height = useRef(isDrawn ? undefined : text.length * GUESSED_PX_PER_CHARACTER);
  useLayoutEffect(() => {
    if (!isDrawn || !mayRest || !box.current) return;
    const { bottom, height: real } = box.current.getBoundingClientRect();
    const growth = real - (height.current ?? real);
    height.current = real;
    // What the reader is looking at stays where it is.
    const scroller = growth !== 0 && scrollerOf(box.current);
    if (scroller && bottom - growth <= scroller.getBoundingClientRect().top) scroller.scrollTop += growth;
  }, [isDrawn, mayRest]);
  return (
    <div ref={box} style={isDrawn ? undefined : { height: height.current }}>
      {isDrawn && <Groups text={definitions ? `${definitions}\n\n${text}` : text} streaming={streaming} />}
    </div>
  );
});

export interface MarkdownProps {
  text: string;
  /** Closes the syntax that the last block has left open, so that half of a `**` pair never shows. */
  streaming?: boolean;
  /** A very long text is drawn only near the screen, and where it first has these words. */
  sought?: string;
}

/** GitHub-flavoured Markdown. HTML in it is shown as text, and nothing is loaded from elsewhere. */
export const Markdown = memo(function Markdown({ text, streaming = false, sought }: MarkdownProps): ReactElement {
  const split = useRef<{ text: string; parts: string[] }>(undefined);
  const parts = splitParts(text, split.current);
  split.current = { text, parts };
  const definitions = parts.length > 1 ? definitionsIn(text) : "";
  const holdsSought = sought ? parts.findIndex((part) => part.toLowerCase().includes(sought.toLowerCase())) : -1;
  return (
    <div className="pw-markdown" data-long={parts.length > ALWAYS_DRAWN || undefined}>
      {parts.map((part, index) => (
        <Part
          key={index}
          text={part}
          definitions={definitions}
          streaming={streaming && index === parts.length - 1}
          mayRest={parts.length > ALWAYS_DRAWN && index < parts.length - 1 && index !== holdsSought}
        />
      ))}
    </div>
  );
});

import { memo, type ReactElement, useRef } from "react";
import { CopyButton } from "../foundation/CopyButton.tsx";
import { useNear } from "../foundation/use-near.ts";
import type { Token } from "./highlighter.ts";
import { useHighlight } from "./use-highlight.ts";

const Line = memo(function Line({ tokens }: { tokens: Token[] }): ReactElement {
  return (
    <>
      {tokens.map(([text, color], index) =>
        color ? (
          <span key={index} style={{ color }}>
            {text}
          </span>
        ) : (
          text
        ),
      )}
      {"\n"}
    </>
  );
});

export interface CodeBlockProps {
  code: string;
  language?: string;
}

/** A long block is laid out and highlighted a stretch at a time, as each comes near the screen. */
const STRETCH_LINES = 250;

const Stretch = memo(function Stretch({
  code,
  count,
  language,
  isOneOfMany,
}: Required<CodeBlockProps> & { count: number; isOneOfMany: boolean }): ReactElement {
  const box = useRef<HTMLSpanElement>(null);
  const lines = useHighlight(code, useNear(box, isOneOfMany) ? language : "");
  return (
    <span
      ref={box}
      className={isOneOfMany ? "pw-code-stretch" : undefined}
      style={isOneOfMany ? { height: `${count}lh` } : undefined}
    >
      {lines.map((tokens, index) => (
        <Line key={index} tokens={tokens} />
      ))}
      {code.split("\n").slice(lines.length).join("\n")}
    </span>
  );
});

export function CodeBlock({ code, language = "" }: CodeBlockProps): ReactElement {
  const lines = code.split("\n");
  const stretches = Array.from({ length: Math.ceil(lines.length / STRETCH_LINES) }, (_, index) =>
    lines.slice(index * STRETCH_LINES, (index + 1) * STRETCH_LINES),
  );
  return (
    <div className="pw-code">
      <div className="pw-code-corner">
        <span>{language}</span>
        <CopyButton text={code} />
      </div>
      <pre tabIndex={0}>
        <code>
          {stretches.map((stretch, index) => (
            <Stretch
              key={index}
              code={stretch.join("\n")}
              count={stretch.length}
              language={language}
              isOneOfMany={stretches.length > 1}
            />
          ))}
        </code>
      </pre>
    </div>
  );
}

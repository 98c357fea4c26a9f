import { memo, type ReactElement } from "react";
import { CopyButton } from "../foundation/CopyButton.tsx";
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

export function CodeBlock({ code, language = "" }: CodeBlockProps): ReactElement {
  const lines = useHighlight(code, language);
  const plain = code.split("\n").slice(lines.length).join("\n");
  return (
    <div className="pw-code">
      <div className="pw-code-corner">
        <span>{language}</span>
        <CopyButton text={code} />
      </div>
      <pre tabIndex={0}>
        <code>
          {lines.map((tokens, index) => (
            <Line key={index} tokens={tokens} />
          ))}
          {plain}
        </code>
      </pre>
    </div>
  );
}

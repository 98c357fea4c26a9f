import { memo, type ReactElement, type ReactNode, useRef } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import remend from "remend";
import { CodeBlock } from "../code/CodeBlock.tsx";
import { type Blocks, splitBlocks } from "./blocks.ts";

function Link({ href, children }: { href?: string; children?: ReactNode }): ReactElement {
  if (!href || !/^(https?|mailto):/i.test(href)) return <span title={href}>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const components: Components = {
  a: Link,
  // Loading an image would tell its server whatever the model put in the address.
  img: ({ src, alt }) => <Link href={String(src)}>{alt || String(src)}</Link>,
  pre({ node }) {
    const code = node?.children[0];
    if (code?.type !== "element") return null;
    const text = code.children.map((child) => (child.type === "text" ? child.value : "")).join("");
    const language = /language-([^,]+)/.exec(String(code.properties.className))?.[1];
    return <CodeBlock code={text.replace(/\n$/, "")} language={language} />;
  },
  table: ({ children }) => (
    <div className="pw-table" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  input: ({ checked }) => <span className="pw-task">{checked ? "☑" : "☐"}</span>,
};

const plugins = [remarkGfm];

const Block = memo(function Block({ source }: { source: string }): ReactElement {
  return (
    <ReactMarkdown remarkPlugins={plugins} components={components}>
      {source}
    </ReactMarkdown>
  );
});

export interface MarkdownProps {
  text: string;
  /** Closes the syntax that the last block has left open, so that half of a `**` pair never shows. */
  streaming?: boolean;
}

/** GitHub-flavoured Markdown. HTML in it is shown as text, and nothing is loaded from elsewhere. */
export const Markdown = memo(function Markdown({ text, streaming }: MarkdownProps): ReactElement {
  const split = useRef<Blocks>(undefined);
  split.current = splitBlocks(text, split.current);
  const { blocks } = split.current;
  return (
    <div className="pw-markdown">
      {blocks.map((block, index) => (
        <Block
          key={index}
          source={
            streaming && index === blocks.length - 1 ? remend(block, { linkMode: "text-only", katex: false }) : block
          }
        />
      ))}
    </div>
  );
});

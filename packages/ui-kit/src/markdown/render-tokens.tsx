import { decodeNamedCharacterReference } from "decode-named-character-reference";
import type { MarkedToken, Token, Tokens } from "marked";
import { createElement, Fragment, type ReactNode } from "react";
import { CodeBlock } from "../code/CodeBlock.tsx";
import { looksLikePath, OpenPath } from "./OpenPath.tsx";

function decode(text: string): string {
  return text.replace(/&(#x?)?(\w{1,32});/gi, (reference, prefix: string | undefined, name: string) => {
    if (!prefix) return decodeNamedCharacterReference(name) || reference;
    const code = Number.parseInt(name, prefix === "#" ? 10 : 16);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
}

const all = (tokens: Token[] = []): ReactNode =>
  tokens.map((token, index) => <Fragment key={index}>{renderToken(token)}</Fragment>);

function link(href: string, children: ReactNode): ReactNode {
  if (/^(https?|mailto):/i.test(href))
    return (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  const path = href.replace(/^file:\/\//, "").replace(/#L?(\d+).*$/, ":$1");
  return looksLikePath(path) ? <OpenPath path={path}>{children}</OpenPath> : <span title={href}>{children}</span>;
}

function table({ header, rows }: Tokens.Table): ReactNode {
  const cells = (Cell: "th" | "td", row: Tokens.TableCell[]): ReactNode =>
    row.map(({ tokens, align }, index) => (
      <Cell key={index} style={align ? { textAlign: align } : undefined}>
        {all(tokens)}
      </Cell>
    ));
  return (
    <div className="pw-table" tabIndex={0}>
      <table>
        <thead>
          <tr>{cells("th", header)}</tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{cells("td", row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Only the elements named here are ever made. Whatever else the text holds, HTML included, is shown as text. */
export function renderToken(source: Token): ReactNode {
  const token = source as MarkedToken;
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "heading":
      // Below the heading of the turn that it is in.
      return <h3 data-depth={token.depth}>{all(token.tokens)}</h3>;
    case "code":
      return <CodeBlock code={token.text} language={token.lang?.split(/\s/)[0]} />;
    case "list":
      return createElement(token.ordered ? "ol" : "ul", { start: token.start || undefined }, all(token.items));
    case "list_item":
      return <li className={token.task ? "task-list-item" : undefined}>{all(token.tokens)}</li>;
    case "checkbox":
      return <span className="pw-task">{token.checked ? "☑ " : "☐ "}</span>;
    case "table":
      return table(token);
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return createElement(token.type, null, all(token.tokens));
    case "hr":
    case "br":
      return createElement(token.type);
    case "codespan":
      return looksLikePath(token.text) ? (
        <OpenPath path={token.text}>
          <code>{token.text}</code>
        </OpenPath>
      ) : (
        <code>{token.text}</code>
      );
    case "link":
      return link(token.href, all(token.tokens));
    case "image":
      // Loading it would tell its server whatever the model put in the address.
      return link(token.href, token.text || token.href);
    case "html":
      return token.block ? <p className="pw-literal">{token.raw.trimEnd()}</p> : token.raw;
    case "text":
      return token.tokens ? all(token.tokens) : decode(token.text);
    default:
      return token.text;
  }
}

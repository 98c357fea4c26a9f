import { fromMarkdown } from "mdast-util-from-markdown";
import type { Part } from "./parts.ts";

interface Node {
  type: string;
  url?: string;
  children?: Node[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

export const asLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*_<>[\]#&!|]/g, "\\$&");

function fenced(text: string, language = ""): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

/** Keeps the text's own Markdown, except that HTML, images and script links become text, and an open fence is closed. */
function contained(text: string): string {
  if (!/<|```|~~~|\][(:[]/.test(text)) return text;
  const root: Node = fromMarkdown(text, { extensions: [{ disable: { null: ["htmlFlow", "htmlText"] } }] });
  const source = ({ position }: Node): [number, number] => [position?.start.offset ?? 0, position?.end.offset ?? 0];
  let result = "";
  let copied = 0;
  for (let stack = [root], node = stack.pop(); node; node = stack.pop()) {
    const unsafeLink = node.url !== undefined && /^[^/?#]*:/.test(node.url) && !/^(https?|mailto):/i.test(node.url);
    if (node.type !== "text" && !node.type.startsWith("image") && !unsafeLink) {
      for (const child of node.children?.toReversed() ?? []) stack.push(child);
      continue;
    }
    const [start, end] = source(node);
    const special = node.type === "text" ? /\\.|</gs : /\\.|[<[]/gs;
    result +=
      text.slice(copied, start) +
      text.slice(start, end).replace(special, (found) => (found.length > 1 ? found : `\\${found}`));
    copied = end;
  }
  const last = root.children?.at(-1);
  const lines =
    last?.type === "code"
      ? text
          .slice(...source(last))
          .trimEnd()
          .split("\n")
      : [];
  const fence = /^(`{3,}|~{3,})/.exec(lines[0] ?? "")?.[0];
  const closed = !fence || (lines.length > 1 && new RegExp(`^ {0,3}${fence}+\\s*$`).test(lines.at(-1) ?? ""));
  return result + text.slice(copied) + (closed ? "" : `\n${fence}`);
}

export function toMarkdown(part: Part): string {
  switch (part.kind) {
    case "speaker":
      return `## ${part.name}`;
    case "prompt":
    case "prose":
      return contained(part.text);
    case "note":
      return `*${asLine(part.text).trim()}*`;
    case "aside":
      return `**${asLine(part.title)}**\n\n${contained(part.text)}`.replace(/^/gm, "> ");
    case "verbatim":
      return `**${asLine(part.title)}**\n\n${fenced(part.text, part.language)}`;
    case "image":
      return `![Image](${part.url})`;
  }
}

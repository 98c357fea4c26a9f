import type { ExportFormat } from "../entries/reports.ts";
import type { Session } from "../reading/session.ts";
import { type Part, partsOf } from "./parts.ts";

export { HTML_EXPORT_STYLE } from "./html-style.ts";

export interface ExportOptions {
  format: ExportFormat;
  /** For HTML. By default it follows the reader's system. */
  theme?: "light" | "dark";
  /** The branch that ends at this entry. By default the active one. */
  leafId?: string;
}

async function* parts(session: Session, leafId: string | undefined): AsyncGenerator<Part> {
  let agentIsSpeaking = false;
  for await (const { entry } of session.branch(leafId)) {
    for (const part of partsOf(entry)) {
      const isRepeat = part.kind === "speaker" && !part.isUser && agentIsSpeaking;
      if (part.kind === "speaker") agentIsSpeaking = !part.isUser;
      if (!isRepeat && !("text" in part && !part.text.trim())) yield part;
    }
  }
}

async function* json(session: Session, leafId: string | undefined): AsyncGenerator<string> {
  const { name } = await session.tree();
  yield `{\n  "header": ${JSON.stringify(session.header)},\n  "name": ${JSON.stringify(name)},\n  "entries": [`;
  let separator = "";
  for await (const { entry } of session.branch(leafId)) {
    yield `${separator}\n    ${JSON.stringify(entry)}`;
    separator = ",";
  }
  yield "\n  ]\n}\n";
}

/** A branch as a document, in pieces, so that no session is ever one string. */
export async function* exportSession(
  session: Session,
  { format, theme, leafId }: ExportOptions,
): AsyncGenerator<string> {
  if (format === "json") return yield* json(session, leafId);
  const { name, nodes } = await session.tree();
  const title = name ?? (nodes.find(({ prompt }) => prompt)?.prompt?.split("\n")[0] || "pi session");
  const subtitle = [session.header.cwd, session.header.timestamp?.slice(0, 10)].filter(Boolean).join(" · ");
  if (format === "md") {
    const { asLine, toMarkdown } = await import("./markdown.ts");
    yield `# ${asLine(title)}\n\n${asLine(subtitle)}\n`;
    for await (const part of parts(session, leafId)) yield `\n${toMarkdown(part)}\n`;
  } else {
    const { HTML_END, htmlStart, toHtml } = await import("./html.ts");
    yield htmlStart(title, subtitle, theme);
    for await (const part of parts(session, leafId)) yield `${toHtml(part)}\n`;
    yield HTML_END;
  }
}

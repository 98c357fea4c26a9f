import { contentBlocks, contentText } from "../entries/content.ts";
import type { SearchRole } from "../entries/reports.ts";
import type { Content, SessionEntry } from "../entries/types.ts";

/** The arguments that say what a call ran or touched, in pi's tools and in those that follow them. */
const SEARCHED_ARGUMENTS = ["command", "path", "file_path", "pattern", "query", "url"];

function callsText(content: Content): string {
  return contentBlocks(content)
    .flatMap((block) => (block.type === "toolCall" ? SEARCHED_ARGUMENTS.map((name) => block.arguments?.[name]) : []))
    .filter((value) => typeof value === "string")
    .join("\n");
}

function textByRole(entry: SessionEntry): Partial<Record<SearchRole, unknown>> {
  if (entry.type === "session_info") return { name: entry.name };
  if (entry.type !== "message") return {};
  const { message } = entry;
  if (message.role === "user") return { user: contentText(message.content) };
  if (message.role === "assistant")
    return { assistant: contentText(message.content), tool: callsText(message.content) };
  return message.role === "bashExecution" ? { tool: message.command } : {};
}

/** What is searchable in an entry. */
export function passagesOf(entry: SessionEntry): { role: SearchRole; text: string }[] {
  return Object.entries(textByRole(entry)).flatMap(([role, text]) =>
    typeof text === "string" && text ? [{ role: role as SearchRole, text }] : [],
  );
}

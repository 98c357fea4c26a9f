import { contentBlocks } from "../entries/content.ts";
import type { SessionEntry } from "../entries/types.ts";
import { linesForward } from "../reading/lines.ts";
import { isEntry, recordsIn } from "../reading/records.ts";
import type { SessionFile } from "../reading/session-file.ts";

const literal = (text: string): RegExp => new RegExp(text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "iu");

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Everything that a transcript shows of an entry. */
function shownText(entry: SessionEntry): string[] {
  const item = entry.type === "message" ? entry.message : entry;
  if ("summary" in item) return stringsIn(item.summary);
  if ("command" in item) return stringsIn([item.command, item.output]);
  if (!("content" in item) || ("role" in item && item.role === "system") || ("display" in item && !item.display))
    return [];
  return contentBlocks(item.content).flatMap((block) => {
    if (block.type === "toolCall") return stringsIn(block.arguments);
    return block.type === "image" ? [] : block.type === "text" ? block.text : block.thinking;
  });
}

/** Of the entries at `offsets`, those that show this text, in any case. Only lines that may have it are parsed. */
export async function findText(file: SessionFile, offsets: Set<number>, text: string): Promise<number[]> {
  const [wanted, asJson] = [literal(text), literal(JSON.stringify(text).slice(1, -1))];
  const found: number[] = [];
  for await (const lines of linesForward(file.handle, 0, await file.size())) {
    for (const line of lines) {
      const json = line.bytes.toString();
      if (!asJson.test(json) && !/\\[u/]/.test(json)) continue;
      for (const record of recordsIn(line).filter(isEntry)) {
        if (
          offsets.has(record.at) &&
          shownText(record.fields as unknown as SessionEntry).some((shown) => wanted.test(shown))
        )
          found.push(record.at);
      }
    }
  }
  return found;
}

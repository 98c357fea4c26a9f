import { contentText } from "../entries/content.ts";
import type { SessionEntry, SessionSummary } from "../entries/types.ts";
import { linesForward } from "../reading/lines.ts";
import { isEntry, recordsIn } from "../reading/records.ts";
import { SessionFile } from "../reading/session-file.ts";

const FIRST_MESSAGE_LENGTH = 500;

export async function summarize(path: string): Promise<SessionSummary> {
  const { handle, header } = await SessionFile.open(path);
  try {
    const { size, mtimeMs } = await handle.stat();
    let name: string | null = null;
    let firstMessage = "";
    let messageCount = 0;
    let lastActivity = 0;
    for await (const lines of linesForward(handle, 0, size)) {
      for (const { fields } of lines.flatMap(recordsIn).filter(isEntry)) {
        const entry = fields as unknown as SessionEntry;
        if (entry.type === "session_info") name = String(entry.name ?? "").trim() || null;
        if (entry.type !== "message") continue;
        messageCount++;
        const { message } = entry;
        if (message.role !== "user" && message.role !== "assistant") continue;
        lastActivity = Math.max(lastActivity, new Date(message.timestamp ?? entry.timestamp).getTime() || 0);
        if (message.role === "user") firstMessage ||= contentText(message.content, " ").slice(0, FIRST_MESSAGE_LENGTH);
      }
    }
    const modified = new Date(lastActivity || Date.parse(header.timestamp ?? "") || mtimeMs).toISOString();
    const parentSession = header.parentSession ?? null;
    return { id: header.id, path, cwd: header.cwd, name, firstMessage, messageCount, modified, parentSession };
  } finally {
    await handle.close();
  }
}

import type { CompactionEntry, ContextEditEntry, Message, PlacedEntry, SessionEntry } from "../entries/types.ts";

function toMessages(entry: SessionEntry): Message[] {
  const timestamp = new Date(entry.timestamp).getTime();
  switch (entry.type) {
    case "message": {
      const { message } = entry;
      if (message.role === "system") return [{ ...message, content: message.content ?? "" }];
      if (message.role === "user" || message.role === "assistant" || message.role === "toolResult") {
        return [{ ...message, content: message.content ?? [] }];
      }
      return [message];
    }
    case "custom_message": {
      const { customType, content, display, details } = entry;
      return [{ role: "custom", customType, content: content ?? [], display, details, timestamp }];
    }
    case "branch_summary":
      return entry.summary ? [{ role: "branchSummary", summary: entry.summary, fromId: entry.fromId, timestamp }] : [];
    case "compaction": {
      const { summary, tokensBefore, systemMessage } = entry;
      return [
        ...(systemMessage ? [systemMessage] : []),
        { role: "compactionSummary", summary, tokensBefore, timestamp },
      ];
    }
    default:
      return [];
  }
}

function applyEdit(message: Message, edit: ContextEditEntry | undefined): Message[] {
  if (!edit) return [message];
  if (!edit.replacement) return [];
  const { content } = edit.replacement;
  if (message.role === "user" || message.role === "custom") return [{ ...message, content }];
  if (message.role !== "assistant" && message.role !== "toolResult") return [message];
  return [{ ...message, content: typeof content === "string" ? [{ type: "text", text: content }] : content }];
}

/** The last compaction, what it kept, and what followed it. Stops reading at the first kept entry. */
async function entriesInContext(branch: AsyncIterable<PlacedEntry>): Promise<SessionEntry[]> {
  const after: SessionEntry[] = [];
  const kept: SessionEntry[] = [];
  let compaction: CompactionEntry | undefined;
  for await (const { entry } of branch) {
    if (compaction) {
      const superseded = entry.type === "compaction" || (entry.type === "message" && entry.message.role === "system");
      if (!superseded) kept.push(entry);
    } else if (entry.type === "compaction") compaction = entry;
    else after.push(entry);
    if (compaction && compaction.firstKeptEntryId === entry.id)
      return [compaction, ...kept.reverse(), ...after.reverse()];
  }
  return [...(compaction ? [compaction] : []), ...after.reverse()];
}

/** What the model would be sent, given a branch from its leaf upwards. */
export async function contextMessages(branch: AsyncIterable<PlacedEntry>): Promise<Message[]> {
  const entries = await entriesInContext(branch);
  const edits = new Map<string, ContextEditEntry>();
  for (const entry of entries) if (entry.type === "context_edit") edits.set(entry.targetId, entry);
  return entries.flatMap((entry) => toMessages(entry).flatMap((message) => applyEdit(message, edits.get(entry.id))));
}

import {
  type AssistantMessage,
  type Content,
  type ContentBlock,
  contentBlocks,
  type PlacedEntry,
  type Segment,
  type ToolCallBlock,
} from "@pi-workbench/session-store/entries";

export interface TranscriptEntry extends PlacedEntry {
  /** Long output or image data was left out, and `loadEntry` has it. */
  clipped?: boolean;
}

export interface ToolRow {
  key: string;
  at?: number;
  kind: "tool";
  call: ToolCallBlock;
  source?: TranscriptEntry;
  result?: TranscriptEntry;
  inLastReply?: boolean;
}

/** `at` is the offset of the entry that the row comes from. Rows that are not saved yet have none. */
export type Row = { key: string; at?: number } & (
  | { kind: "gap"; segment: Segment }
  | { kind: "lookups"; rows: ToolRow[] }
  | { kind: "user"; source: TranscriptEntry }
  | { kind: "pending"; text: string }
  | { kind: "text"; text: string; streaming?: boolean; source?: TranscriptEntry }
  | { kind: "thinking"; text: string; streaming?: boolean; source?: TranscriptEntry }
  | ToolRow
  | { kind: "shell"; source: TranscriptEntry }
  | { kind: "liveShell"; command: string; output: string }
  | { kind: "custom"; source: TranscriptEntry }
  | { kind: "error"; message: string; provider?: string }
  | { kind: "mark"; label: "stopped" | "interrupted" | "cutOff" }
  | { kind: "model"; model: string }
  | { kind: "summary"; label: "compacted" | "branchSummary"; text: string }
  | { kind: "note"; title: string; content: Content; source: TranscriptEntry }
);

/** Keyed by the entry above, which is known while the reply still streams, so its rows survive being saved. */
export function replyRows(blocks: ContentBlock[], parentId: string | null, source?: TranscriptEntry): Row[] {
  return blocks.flatMap((block, index): Row[] => {
    const key = `${parentId}>${index}`;
    const streaming = !source && index === blocks.length - 1;
    if (block.type === "toolCall") return [{ key, kind: "tool", call: block, source }];
    if (block.type === "image") return [];
    const text = block.type === "text" ? block.text : block.thinking;
    return /\S/.test(text) ? [{ key, kind: block.type, text, streaming, source }] : [];
  });
}

function endingRows(key: string, { stopReason, errorMessage, provider }: AssistantMessage): Row[] {
  if (stopReason === "error") return [{ key, kind: "error", message: String(errorMessage ?? ""), provider }];
  if (stopReason === "aborted") return [{ key, kind: "mark", label: "stopped" }];
  return stopReason === "length" ? [{ key, kind: "mark", label: "cutOff" }] : [];
}

function entryRows(source: TranscriptEntry): Row[] {
  const { entry } = source;
  const key = String(source.at);
  const item = entry.type === "message" ? entry.message : entry;
  const kind = "role" in item ? item.role : item.type;
  if (kind === "user") return [{ key, kind: "user", source }];
  if (kind === "bashExecution") return [{ key, kind: "shell", source }];
  if ("role" in item && item.role === "assistant") {
    return [...replyRows(contentBlocks(item.content), entry.parentId, source), ...endingRows(key, item)];
  }
  if ("summary" in item) {
    const label = kind === "compaction" || kind === "compactionSummary" ? "compacted" : "branchSummary";
    return [{ key, kind: "summary", label, text: String(item.summary) }];
  }
  if ("display" in item && item.display)
    return [{ key, kind: "note", title: String(item.customType), content: item.content, source }];
  if (entry.type === "custom") return [{ key, kind: "custom", source }];
  // The first one only records which model the session began with.
  if (entry.type === "model_change" && entry.parentId !== null) return [{ key, kind: "model", model: entry.modelId }];
  return [];
}

const LOOKUPS = new Set(["read", "grep", "find", "ls"]);

function isFinishedLookup(row: Row | undefined): row is ToolRow {
  const result =
    row?.kind === "tool" && LOOKUPS.has(row.call.name) && row.result?.entry.type === "message"
      ? row.result.entry.message
      : undefined;
  return (
    result?.role === "toolResult" &&
    !result.isError &&
    !contentBlocks(result.content).some(({ type }) => type === "image")
  );
}

function foldLookups(rows: Row[]): Row[] {
  const folded: Row[] = [];
  for (const row of rows) {
    const last = folded.at(-1);
    if (isFinishedLookup(row) && last?.kind === "lookups") last.rows.push(row);
    else if (isFinishedLookup(row) && isFinishedLookup(last))
      folded.splice(-1, 1, { key: `${last.key}+`, at: last.at, kind: "lookups", rows: [last, row] });
    else folded.push(row);
  }
  return folded;
}

/** One row per thing to read. A tool's result joins the row of its call. */
export function buildRows(entries: TranscriptEntry[], hasEarlier: boolean): Row[] {
  const rows: Row[] = [];
  const keys = new Set<string>();
  let lastCalls: ToolRow[] = [];
  for (const source of entries) {
    const message = source.entry.type === "message" ? source.entry.message : undefined;
    if (message?.role === "toolResult") {
      const row = lastCalls.find(({ call, result }) => call.id === message.toolCallId && !result);
      const call: ToolCallBlock = { type: "toolCall", id: message.toolCallId, name: String(message.toolName) };
      if (row) row.result = source;
      // At the top of a page, the call is on the page above, and the result will join it there.
      else if (rows.length > 0 || !hasEarlier)
        rows.push({ key: String(source.at), at: source.at, kind: "tool", call, result: source });
      continue;
    }
    const added = entryRows(source);
    if (message?.role === "assistant" || message?.role === "user")
      lastCalls = added.filter((row) => row.kind === "tool");
    for (const row of added) {
      // Ids can repeat in a damaged file.
      if (keys.has(row.key)) row.key += `@${source.at}`;
      keys.add(row.key);
      row.at = source.at;
      rows.push(row);
    }
  }
  for (const row of lastCalls) row.inLastReply = true;
  return foldLookups(rows);
}

// Both ends already have a reply's text when its entry arrives, so the entry travels with `null` in its place.
import type { ContentBlock } from "@pi-workbench/session-store/entries";
import type { ReplyBlock } from "./live-state.ts";
import type { TranscriptEntry } from "./session-state.ts";

type Change = (text: unknown, streamed: unknown) => unknown;

function changeTexts(placed: TranscriptEntry, reply: ReplyBlock[], change: Change): TranscriptEntry {
  const { entry } = placed;
  if (entry.type !== "message" || entry.message.role !== "assistant" || !Array.isArray(entry.message.content))
    return placed;
  const content = entry.message.content.map((block, index): ContentBlock => {
    const streamed = reply[index];
    if ((block?.type !== "text" && block?.type !== "thinking") || block.type !== streamed?.type) return block;
    return { ...block, [block.type]: change(Reflect.get(block, block.type), Reflect.get(streamed, block.type)) };
  });
  return { ...placed, entry: { ...entry, message: { ...entry.message, content } } };
}

export const withoutStreamedText = (entry: TranscriptEntry, reply: ReplyBlock[]): TranscriptEntry =>
  changeTexts(entry, reply, (text, streamed) => (text === streamed ? null : text));

export const withStreamedText = (entry: TranscriptEntry, reply: ReplyBlock[]): TranscriptEntry =>
  changeTexts(entry, reply, (text, streamed) => text ?? streamed);

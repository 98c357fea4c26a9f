import type { PlacedEntry, SessionEntry } from "@pi-workbench/session-store/entries";
import type { TranscriptEntry } from "../../protocol/session-state.ts";

const MAX_INLINE_LENGTH = 4000;
/** Replay data for the provider, and the prompt and tool schemas. None of it is shown in a transcript. */
const OMITTED = new Set([
  "thinkingSignature",
  "textSignature",
  "thoughtSignature",
  "sections",
  "toolsAdded",
  "systemMessage",
]);

/** An entry as it travels in a page: prose whole, long tool input and output cut short, images without their data. */
export function clip({ at, entry }: PlacedEntry): TranscriptEntry {
  let clipped = false;
  const isProse = entry.type !== "message" || entry.message.role === "user" || entry.message.role === "assistant";

  function shorten(value: unknown, keepText: boolean): unknown {
    if (typeof value === "string") {
      if (keepText || value.length <= MAX_INLINE_LENGTH) return value;
      clipped = true;
      return value.slice(0, MAX_INLINE_LENGTH);
    }
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => shorten(item, keepText));
    const isImage = Reflect.get(value, "type") === "image";
    const fields: Record<string, unknown> = {};
    for (const [key, field] of Object.entries(value)) {
      const isImageData = isImage && key === "data";
      if (isImageData || OMITTED.has(key)) clipped = true;
      if (isImageData) fields[key] = "";
      else if (!OMITTED.has(key))
        fields[key] = shorten(field, keepText && !["arguments", "details", "data"].includes(key));
    }
    return fields;
  }

  const short = shorten(entry, isProse) as SessionEntry;
  return clipped ? { at, entry: short, clipped } : { at, entry };
}

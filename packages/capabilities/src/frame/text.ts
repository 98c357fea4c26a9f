import { stripVTControlCharacters } from "node:util";

export const MAX_RESULT_BYTES = 50 * 1024;

/** Control characters but tab and line feed, and those that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|\p{Bidi_Control}/gu;

/** Without escape sequences and control characters. */
export const clean = (text: string): string => stripVTControlCharacters(text).replace(UNPRINTABLE, "");

/** At most `maxBytes` of UTF-8, including a note of how much was left out. */
export function bounded(text: string, maxBytes: number = MAX_RESULT_BYTES, keep: "start" | "end" = "start"): string {
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return text;
  const note = (left: number): string => `[${left} bytes left out]`;
  const room = Math.max(0, maxBytes - note(size).length - 1);
  const bytes = Buffer.from(text);
  const part = keep === "start" ? bytes.subarray(0, room) : bytes.subarray(size - room);
  const kept = part.toString().replace(/^\uFFFD+|\uFFFD$/g, "");
  const left = note(size - Buffer.byteLength(kept));
  return keep === "start" ? `${kept}\n${left}` : `${left}\n${kept}`;
}

/** One clean line, for a title. */
export function oneLine(text: string, maxLength = 120): string {
  const line = clean(text.slice(0, maxLength * 8))
    .replace(/\s+/g, " ")
    .trim();
  return line.length > maxLength ? `${line.slice(0, maxLength - 1).toWellFormed()}…` : line;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

import { stripVTControlCharacters } from "node:util";

const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 20_000;
const MAX_LENGTH = 200_000;

const isDrawn = (line: string): boolean => stripVTControlCharacters(line).trim() !== "";

export const clipLine = (line: string): string => String(line).slice(0, MAX_LINE_LENGTH);

/** A component's lines as they are sent: without the blank space around them, and cut off past the limits. */
export function fitLines(rendered: readonly string[]): string[] {
  const lines: string[] = [];
  let length = 0;
  for (const line of rendered) {
    if (lines.length === MAX_LINES || length > MAX_LENGTH) return [...lines, "…"];
    const clipped = clipLine(line).trimEnd();
    if (lines.length > 0 || isDrawn(clipped)) lines.push(clipped);
    length += clipped.length;
  }
  return lines.slice(0, lines.findLastIndex(isDrawn) + 1);
}

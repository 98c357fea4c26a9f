const PART_LENGTH = 8000;
/** A fence, or a blank line before something that cannot continue a list, a quote or a table. */
const LANDMARK = /^ {0,3}(`{3,}|~{3,})(.*)$|\n\r?\n(?=[^\s\-*+\d>|])/gm;

/** Cuts Markdown where the pieces read as the whole does. Given an earlier start's pieces, only the last is read again. */
export function splitParts(text: string, previous?: { text: string; parts: string[] }): string[] {
  const parts = previous && text.startsWith(previous.text) ? previous.parts.slice(0, -1) : [];
  const rest = text.slice(parts.reduce((length, part) => length + part.length, 0));
  let [start, openFence] = [0, ""];
  for (const { 0: landmark, 1: fence, 2: after = "", index } of rest.length > PART_LENGTH
    ? rest.matchAll(LANDMARK)
    : []) {
    if (fence && openFence) openFence = fence.startsWith(openFence) && after.trim() === "" ? "" : openFence;
    else if (fence) openFence = fence.startsWith("`") && after.includes("`") ? "" : fence;
    else if (!openFence && index - start >= PART_LENGTH) {
      parts.push(rest.slice(start, index + landmark.length));
      start = index + landmark.length;
    }
  }
  return [...parts, rest.slice(start)];
}

/** A link can be defined in any part. */
export const definitionsIn = (text: string): string =>
  text.includes("]: ") ? (text.match(/^\[[^\]\n]+\]: \S.*$/gm)?.join("\n") ?? "") : "";

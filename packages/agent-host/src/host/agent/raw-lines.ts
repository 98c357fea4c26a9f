import { createReadStream } from "node:fs";

const CHUNK_BYTES = 512 * 1024;
const LF = 0x0a;

/** The file from `start`, in pieces that each end with a whole line. For scans that parse few of its lines. */
export async function* wholeLines(path: string, start = 0): AsyncGenerator<Buffer> {
  const partial: Buffer[] = [];
  for await (const chunk of createReadStream(path, { start, highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>) {
    const end = chunk.lastIndexOf(LF) + 1;
    if (end > 0) yield Buffer.concat([...partial.splice(0), chunk.subarray(0, end)]);
    partial.push(chunk.subarray(end));
  }
}

/** The values of the lines that contain `marker`. */
export function* valuesWith(lines: Buffer, marker: string): Generator<unknown> {
  for (let hit = lines.indexOf(marker); hit !== -1; ) {
    const end = lines.indexOf(LF, hit);
    try {
      yield JSON.parse(lines.toString("utf8", lines.lastIndexOf(LF, hit) + 1, end));
    } catch {
      // `session.check` is what reports a damaged line.
    }
    hit = lines.indexOf(marker, end);
  }
}

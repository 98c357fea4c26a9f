// Lines end at LF only. readline also breaks at U+2028 and U+2029, which are legal inside a JSON string.
import { readSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { SessionError } from "../errors.ts";
import { Chunk, Line } from "./line.ts";

const MAX_LINE_BYTES = 256 * 1024 * 1024;
const FIRST_READ_BYTES = 16 * 1024;
const LARGEST_READ_BYTES = 1024 * 1024;
/** Small enough to stay in the processor's cache, and as text in V8's young generation. */
const CHUNK_BYTES = 120 * 1024;
const LF = 0x0a;

async function read(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const buffer = Buffer.allocUnsafe(end - start);
  const { bytesRead } = await file.read(buffer, 0, buffer.length, start);
  return buffer.subarray(0, bytesRead);
}

function checkLength(start: number, end: number): void {
  if (end - start > MAX_LINE_BYTES) {
    throw new SessionError("too_large", `The line near byte ${start} is over the limit of 256 MB.`);
  }
}

class LineSplitter {
  #pieces: Buffer[] = [];
  #at: number;

  constructor(at: number) {
    this.#at = at;
  }

  split(bytes: Buffer, position: number): Line[] {
    const chunk = new Chunk(bytes);
    const lines: Line[] = [];
    let from = 0;
    for (let lf = bytes.indexOf(LF); lf !== -1; lf = chunk.text.indexOf("\n", from)) {
      const continued = this.#pieces.length > 0;
      lines.push(
        continued
          ? Line.of(this.#at, ...this.#pieces.splice(0), bytes.subarray(0, lf))
          : new Line(this.#at, chunk, from, lf),
      );
      from = lf + 1;
      this.#at = position + from;
    }
    // A copy, because the caller may read into the same buffer again.
    if (from < bytes.length) this.#pieces.push(Buffer.from(bytes.subarray(from)));
    checkLength(this.#at, position + bytes.length);
    return lines;
  }

  rest(): Line[] {
    return this.#pieces.length > 0 ? [Object.assign(Line.of(this.#at, ...this.#pieces), { unterminated: true })] : [];
  }
}

/** The lines between two offsets, first to last, in batches. */
export async function* linesForward(file: FileHandle, start: number, end: number): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter(start);
  let step = FIRST_READ_BYTES;
  for (let position = start; position < end; position += step, step = Math.min(step * 4, LARGEST_READ_BYTES)) {
    const bytes = await read(file, position, Math.min(position + step, end));
    for (let from = 0; from < bytes.length; from += CHUNK_BYTES)
      yield splitter.split(bytes.subarray(from, from + CHUNK_BYTES), position + from);
  }
  yield splitter.rest();
}

let scratch: Buffer | undefined;

/** As `linesForward`, for indexing. A batch's bytes hold only until the next read on this thread. */
export function* linesForwardSync(fd: number, start: number, end: number): Generator<Line[]> {
  scratch ??= Buffer.allocUnsafe(CHUNK_BYTES);
  const splitter = new LineSplitter(start);
  let step = FIRST_READ_BYTES;
  for (let position = start; position < end; position += step, step = Math.min(step * 4, CHUNK_BYTES)) {
    const length = readSync(fd, scratch, 0, Math.min(step, end - position), position);
    yield splitter.split(scratch.subarray(0, length), position);
  }
  yield splitter.rest();
}

/** The lines before an offset, last to first, in batches of one read each. */
export async function* linesBackward(file: FileHandle, end: number): AsyncGenerator<Line[]> {
  let pieces: Buffer[] = [];
  let lineEnd = end;
  let step = FIRST_READ_BYTES;
  for (let position = end; position > 0; step = Math.min(step * 4, LARGEST_READ_BYTES)) {
    const start = Math.max(0, position - step);
    let chunk = await read(file, start, position);
    const lines: Line[] = [];
    for (let lf = chunk.lastIndexOf(LF); lf !== -1; lf = chunk.lastIndexOf(LF)) {
      const piece = chunk.subarray(lf + 1);
      lines.push(Line.of(start + lf + 1, piece, ...pieces));
      pieces = [];
      lineEnd = start + lf;
      chunk = chunk.subarray(0, lf);
    }
    pieces.unshift(chunk);
    checkLength(start, lineEnd);
    position = start;
    yield lines;
  }
  yield [Line.of(0, ...pieces)];
}

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { SessionHeader } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import type { FileState } from "../listing/files.ts";
import { readHeaderSync } from "../reading/header.ts";
import type { Line } from "../reading/line.ts";
import { linesForwardSync } from "../reading/lines.ts";
import { recordsIn } from "../reading/records.ts";

/** How far a file has been indexed. `size` is -1 while there is more to read. */
export interface Bookmark extends FileState {
  offset: number;
  checksum: number;
}

export interface LineReader {
  /** Called if the file is new or was rewritten, before its lines. Without a header it is not a session. */
  restart(header: SessionHeader | undefined): void;
  read(line: Line): void;
}

const SAMPLE_BYTES = 512;
const sample = Buffer.allocUnsafe(SAMPLE_BYTES);

/** Of both ends of what was read. A rewrite changes one or moves the other. */
function checksum(fd: number, offset: number): number {
  const length = Math.min(offset, SAMPLE_BYTES);
  const at = (position: number, seed: number): number =>
    crc32(sample.subarray(0, readSync(fd, sample, 0, length, position)), seed);
  return at(offset - length, at(0, 0));
}

function headerOrNothing(fd: number, path: string, size: number): SessionHeader | undefined {
  try {
    return readHeaderSync(fd, path, size);
  } catch (error) {
    if (error instanceof SessionError) return undefined;
    throw error;
  }
}

/** Gives `reader` the lines added since `previous`, up to about `maxBytes` of them. */
export function readNewLines(
  path: string,
  previous: Bookmark | undefined,
  reader: LineReader,
  maxBytes = Number.POSITIVE_INFINITY,
): Bookmark {
  const fd = openSync(path, "r");
  try {
    const { size, mtimeMs, ino } = fstatSync(fd);
    const grew = previous?.ino === ino && previous.size < size && previous.offset > 0 && previous.offset <= size;
    const start = grew && checksum(fd, previous.offset) === previous.checksum ? previous.offset : 0;
    const bookmark = (offset: number, finished: boolean): Bookmark => ({
      path,
      size: finished ? size : -1,
      mtimeMs,
      ino,
      offset,
      checksum: checksum(fd, offset),
    });
    if (start === 0) {
      const header = headerOrNothing(fd, path, size);
      reader.restart(header);
      if (!header) return bookmark(0, true);
    }
    let offset = start;
    try {
      for (const lines of linesForwardSync(fd, start, size)) {
        for (const line of lines) {
          // It may still be being written, so it is left for next time.
          if (line.unterminated && recordsIn(line).length === 0) break;
          reader.read(line);
          offset = Math.min(size, line.at + line.length + 1);
        }
        if (offset - start >= maxBytes && offset < size) return bookmark(offset, false);
      }
    } catch (error) {
      // A line over the limit: the session is still listed by what came before it, and says why when it is opened.
      if (!(error instanceof SessionError)) throw error;
    }
    return bookmark(offset, true);
  } finally {
    closeSync(fd);
  }
}

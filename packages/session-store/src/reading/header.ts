import type { FileHandle } from "node:fs/promises";
import { basename } from "node:path";
import type { SessionHeader } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import type { Line } from "./line.ts";
import { linesForward, linesForwardSync } from "./lines.ts";
import { isEntry, recordsIn } from "./records.ts";

const MAX_FILE_BYTES = 64 * 1024 ** 3;
const HEADER_SEARCH_BYTES = 1024 * 1024;

const textOr = <T>(value: unknown, fallback: T): string | T => (typeof value === "string" ? value : fallback);

/** pi names a file `<time>_<id>.jsonl`. */
export function idInFileName(path: string): string {
  return basename(path, ".jsonl").replace(/^[\dTZ-]+_/, "");
}

function notASession(path: string, reason: string): SessionError {
  return new SessionError("not_a_session", `${path} is not a pi session: ${reason}.`);
}

const nothingFound = (path: string): SessionError => notASession(path, "it has no session header and no messages");

function checkSize(path: string, size: number): void {
  if (size === 0) throw notASession(path, "the file is empty");
  if (size > MAX_FILE_BYTES) throw new SessionError("too_large", `${path} is over the limit of 64 GB.`);
}

/** The header, or a stand-in for it if pi's messages come first because the file has lost its first line. */
function headerIn(lines: Line[], path: string): SessionHeader | undefined {
  for (const line of lines) {
    if (line.at > HEADER_SEARCH_BYTES) throw notASession(path, "no header or message in its first megabyte");
    if (line.at === 0 && /^(fffe|feff)/.test(line.bytes.toString("hex", 0, 2))) {
      throw notASession(path, "it was saved as UTF-16, and pi reads only UTF-8. Save it again as UTF-8");
    }
    if (line.at === 0 && /^\[\s*(\{|$)/.test(line.bytes.toString("latin1", 0, 8))) {
      throw notASession(path, "it is one JSON array, where pi has one entry on each line");
    }
    for (const record of recordsIn(line)) {
      const { fields } = record;
      const timestamp = textOr(fields.timestamp, undefined);
      if (fields.type === "session" && ("id" in fields || "cwd" in fields)) {
        const parentSession = textOr(fields.parentSession ?? fields.branchedFrom, undefined);
        return {
          ...fields,
          type: "session",
          id: textOr(fields.id, idInFileName(path)),
          timestamp,
          cwd: textOr(fields.cwd, ""),
          parentSession,
        };
      }
      if (fields.type === "message" && isEntry(record)) {
        return { type: "session", version: "id" in fields ? 3 : 1, id: idInFileName(path), timestamp, cwd: "" };
      }
    }
  }
  return undefined;
}

export async function readHeader(file: FileHandle, path: string, size: number): Promise<SessionHeader> {
  checkSize(path, size);
  for await (const lines of linesForward(file, 0, size)) {
    const header = headerIn(lines, path);
    if (header) return header;
  }
  throw nothingFound(path);
}

export function readHeaderSync(fd: number, path: string, size: number): SessionHeader {
  checkSize(path, size);
  for (const lines of linesForwardSync(fd, 0, size)) {
    const header = headerIn(lines, path);
    if (header) return header;
  }
  throw nothingFound(path);
}

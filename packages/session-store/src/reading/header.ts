import type { FileHandle } from "node:fs/promises";
import { basename } from "node:path";
import type { SessionHeader } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import { linesForward } from "./lines.ts";
import { type Fields, isObject, recordsIn } from "./records.ts";

const HEADER_SEARCH_BYTES = 1024 * 1024;

const textOr = <T>(value: unknown, fallback: T): string | T => (typeof value === "string" ? value : fallback);

function isPiMessage(fields: Fields): boolean {
  return fields.type === "message" && isObject(fields.message) && typeof fields.message.role === "string";
}

/** pi names a file `<time>_<id>.jsonl`. */
export function idInFileName(path: string): string {
  return basename(path, ".jsonl").replace(/^[\dTZ-]+_/, "");
}

/** The file's header, or a stand-in for it if the file has pi's messages but lost its first line. */
export async function readHeader(file: FileHandle, path: string, size: number): Promise<SessionHeader> {
  for await (const lines of linesForward(file, 0, size)) {
    for (const line of lines) {
      if (line.at > HEADER_SEARCH_BYTES) throw notASession(path, "no header or message in its first megabyte");
      for (const { fields } of recordsIn(line)) {
        if (fields.type === "session" && typeof fields.id === "string") {
          const parentSession = textOr(fields.parentSession ?? fields.branchedFrom, undefined);
          return { ...fields, type: "session", id: fields.id, cwd: textOr(fields.cwd, ""), parentSession };
        }
        if (isPiMessage(fields)) {
          const timestamp = textOr(fields.timestamp, undefined);
          return { type: "session", version: "id" in fields ? 3 : 1, id: idInFileName(path), cwd: "", timestamp };
        }
      }
    }
  }
  throw notASession(path, size === 0 ? "the file is empty" : "it has no session header and no messages");
}

function notASession(path: string, reason: string): SessionError {
  return new SessionError("not_a_session", `${path} is not a pi session: ${reason}.`);
}

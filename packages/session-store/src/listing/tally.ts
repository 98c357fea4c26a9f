import { closeSync, openSync, readSync } from "node:fs";
import { contentText } from "../entries/content.ts";
import type { SessionEntry } from "../entries/types.ts";
import { type Bookmark, readNewLines } from "../indexing/new-lines.ts";
import { detach } from "../reading/detach.ts";
import type { Line } from "../reading/line.ts";
import { isEntry, recordsIn } from "../reading/records.ts";
import { skim, skimTail } from "../reading/skim.ts";
import type { FileState } from "./files.ts";

const FIRST_MESSAGE_LENGTH = 2000;
const LATEST_DATE = 8.64e15;

/** What a list shows of a session, in a form that later lines can be added to. */
export interface Tally {
  id: string;
  cwd: string;
  parentSession: string | null;
  created: number;
  name: string | null;
  firstMessage: string;
  messageCount: number;
  lastActivity: number;
}

export interface TalliedFile extends Bookmark {
  /** `null` for a file that is not a session. */
  tally: Tally | null;
}

function countMessage(tally: Tally, role: string, time: number): void {
  tally.messageCount++;
  if ((role === "user" || role === "assistant") && time > tally.lastActivity && time < LATEST_DATE)
    tally.lastActivity = time;
}

function count(tally: Tally, line: Line): void {
  const skimmed = skim(line);
  if (skimmed && (tally.firstMessage || skimmed.role !== "user")) {
    countMessage(tally, skimmed.role, skimmed.time);
    return;
  }
  for (const { fields } of recordsIn(line).filter(isEntry)) {
    const entry = fields as unknown as SessionEntry;
    if (entry.type === "session_info") tally.name = String(entry.name ?? "").trim() || null;
    if (entry.type !== "message") continue;
    const { message } = entry;
    countMessage(
      tally,
      message.role,
      typeof message.timestamp === "number" ? message.timestamp : Date.parse(entry.timestamp),
    );
    if (message.role === "user")
      tally.firstMessage ||= detach(contentText(message.content, " ").slice(0, FIRST_MESSAGE_LENGTH));
  }
}

/** `undefined` if the file can't be read just now. */
export function tallyFile(path: string, previous: TalliedFile | undefined, maxBytes?: number): TalliedFile | undefined {
  let tally = previous?.tally ? { ...previous.tally } : null;
  try {
    const bookmark = readNewLines(
      path,
      previous,
      {
        restart(header) {
          tally = header
            ? {
                id: header.id,
                cwd: header.cwd,
                parentSession: header.parentSession ?? null,
                created: Date.parse(header.timestamp ?? "") || 0,
                name: null,
                firstMessage: "",
                messageCount: 0,
                lastActivity: 0,
              }
            : null;
        },
        read: (line) => tally && count(tally, line),
      },
      maxBytes,
    );
    return { ...bookmark, tally };
  } catch {
    return undefined;
  }
}

export function modifiedTime({ tally, mtimeMs }: TalliedFile): number {
  return tally?.lastActivity || tally?.created || Math.floor(mtimeMs);
}

const tail = Buffer.allocUnsafe(256);

/** The time of the message that ends a file, if one does, for the price of one small read. */
export function timeAtEnd({ path, size }: FileState): number | undefined {
  try {
    const fd = openSync(path, "r");
    const length = readSync(fd, tail, 0, tail.length, Math.max(0, size - tail.length));
    closeSync(fd);
    return skimTail(tail.toString("latin1", 0, length));
  } catch {
    return undefined;
  }
}

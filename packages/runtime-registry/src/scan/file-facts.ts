// What a session's file says, for a process that says nothing itself.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { attempt, parseSessionName } from "../paths.ts";
import type { Activity } from "../types/index.ts";

const WINDOWS = [16 * 1024, 512 * 1024, 16 * 1024 * 1024];
const PARENT_ENTRY = "pi_subagent_parent";

interface Line {
  type?: string;
  id?: unknown;
  cwd?: unknown;
  timestamp?: string;
  customType?: string;
  data?: { parentId?: unknown };
  message?: { role?: string; stopReason?: string; content?: { type: string; name: string; arguments: unknown }[] };
}

export interface FileFacts {
  id: string;
  cwd: string;
  activity: Activity;
  /** When the last message was written. */
  at: number;
  /** The session that started this one as a subagent. */
  parentId?: string;
}

/** Whether a tool call does nothing but wait, for now. */
export const isSleep = (toolName: string, input: unknown): boolean =>
  toolName === "bash" && /^\s*sleep\s+\d/.test(String(Object(input).command));

function linesAt(path: string, start: number, length: number): string[] {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.toString("utf8", 0, readSync(file, buffer, 0, length, start)).split("\n");
  } finally {
    closeSync(file);
  }
}

const parse = (line = ""): Line => Object(attempt(() => JSON.parse(line.trim())));

function activityAfter({ type, message }: Line): Activity | undefined {
  if (type !== "message") return undefined;
  if (message?.role === "user" || message?.role === "toolResult") return "running";
  if (message?.role !== "assistant") return undefined;
  if (message.stopReason === "aborted" || message.stopReason === "error") return "interrupted";
  const calls = Array.isArray(message.content) ? message.content.filter((block) => block?.type === "toolCall") : [];
  if (calls.length === 0) return "finished";
  return calls.every((call) => isSleep(call.name, call.arguments)) ? "sleeping" : "running";
}

function lastLine(path: string, size: number, isWanted: (line: Line) => unknown): Line {
  for (const length of WINDOWS) {
    for (const text of linesAt(path, Math.max(0, size - length), Math.min(size, length)).reverse()) {
      const line = text ? parse(text) : {};
      if (isWanted(line)) return line;
    }
    if (length >= size) break;
  }
  return {};
}

function lastTurn(path: string, size: number): Pick<FileFacts, "activity" | "at"> {
  const line = lastLine(path, size, activityAfter);
  return { activity: activityAfter(line) ?? "idle", at: Date.parse(line.timestamp ?? "") || 0 };
}

function parentIn(lines: string[]): string | undefined {
  const named = lines.filter((line) => line.includes(PARENT_ENTRY)).map(parse);
  const parentId = named.findLast(({ customType }) => customType === PARENT_ENTRY)?.data?.parentId;
  return typeof parentId === "string" ? parentId : undefined;
}

export function lastEntryId(path: string): string | undefined {
  const last = attempt(() => lastLine(path, statSync(path).size, ({ type, id }) => id && type !== "session"));
  return typeof last?.id === "string" ? last.id : undefined;
}

/** Reads a file again only when it has changed, and forgets those that a scan did not ask about. */
export class FileFactsCache {
  #last = new Map<string, FileFacts & { size: number }>();
  #next = new Map<string, FileFacts & { size: number }>();

  of(path: string): FileFacts {
    const blank: FileFacts = { id: parseSessionName(path).id, cwd: "", activity: "idle", at: 0 };
    const read = (): FileFacts => {
      const stats = statSync(path);
      if (!stats.isFile()) return blank;
      const { size } = stats;
      let facts = this.#next.get(path) ?? this.#last.get(path);
      if (facts?.size !== size) {
        const opening = linesAt(path, 0, 8192);
        const { id, cwd } = parse(opening[0]);
        const header = typeof id === "string" && typeof cwd === "string" ? { id, cwd } : {};
        facts = { ...blank, ...header, ...lastTurn(path, size), parentId: parentIn(opening), size };
      }
      this.#next.set(path, facts);
      return facts;
    };
    return attempt(read) ?? blank;
  }

  endScan(): void {
    [this.#last, this.#next] = [this.#next, new Map()];
  }
}

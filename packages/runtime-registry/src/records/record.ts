import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { isAbsolute, join } from "node:path";
import { type Address, removeSocket } from "../control/wire.ts";
import { attempt, namesIn, parseSessionName } from "../paths.ts";
import { type ProcessTable, pidExists } from "../processes/probe.ts";
import type { Activity } from "../types/index.ts";

export interface RuntimeRecord {
  type: "pi_runtime";
  pid: number;
  panePid: number | null;
  sessionPath: string;
  cwd: string;
  /** When this process opened the session, in Unix milliseconds. */
  startedAt: number;
  tty: string | null;
  // Other tools write only the fields above.
  writer?: "engine" | "extension";
  sessionId?: string;
  parentId?: string;
  hostname?: string;
  startTicks?: number;
  saved?: boolean;
  activity?: Activity;
  waitingFor?: string;
  blocked?: boolean;
  tmuxSocket?: string;
  control?: Address;
}

const MAX_RECORD_BYTES = 64 * 1024;
/** `ps` and old records count whole seconds. */
const START_SLACK_MS = 3000;
const ACTIVITIES: unknown[] = ["running", "waiting", "sleeping", "idle", "finished", "interrupted"];

export const runtimeFolder = (agentDir: string): string => join(agentDir, "runtime");
export const recordPath = (agentDir: string, pid: number): string => join(runtimeFolder(agentDir), `${pid}.jsonl`);

export const isPid = (value: unknown): value is number => Number.isInteger(value) && Number(value) > 0;
const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Undefined unless it is a small regular file of JSON. Reading a pipe would never end. */
export function readJson(path: string): Record<string, unknown> | undefined {
  return attempt(() => {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_RECORD_BYTES) return undefined;
    return Object(JSON.parse(readFileSync(path, "utf8").trim()));
  });
}

export function readRecord(agentDir: string, pid: number): RuntimeRecord | undefined {
  const json = readJson(recordPath(agentDir, pid));
  if (json?.type !== "pi_runtime" || json.pid !== pid) return undefined;
  const { sessionPath, startedAt, writer } = json;
  if (typeof sessionPath !== "string" || !isAbsolute(sessionPath) || typeof startedAt !== "number") return undefined;
  const [socket, token] = [text(Object(json.control).socket), text(Object(json.control).token)];
  return {
    type: "pi_runtime",
    pid,
    panePid: isPid(json.panePid) ? json.panePid : null,
    sessionPath,
    cwd: text(json.cwd) ?? "",
    startedAt: startedAt < 1e10 ? startedAt * 1000 : startedAt,
    tty: text(json.tty) ?? null,
    writer: writer === "engine" || writer === "extension" ? writer : undefined,
    sessionId: text(json.sessionId),
    parentId: text(json.parentId),
    hostname: text(json.hostname),
    startTicks: typeof json.startTicks === "number" ? json.startTicks : undefined,
    saved: json.saved === true,
    activity: ACTIVITIES.includes(json.activity) ? (json.activity as Activity) : undefined,
    waitingFor: text(json.waitingFor),
    blocked: json.blocked === true,
    tmuxSocket: text(json.tmuxSocket),
    control: socket && token ? { socket, token } : undefined,
  };
}

export function readRecords(agentDir: string): RuntimeRecord[] {
  return namesIn(runtimeFolder(agentDir))
    .filter((name) => /^[1-9]\d*\.jsonl$/.test(name))
    .flatMap((name) => readRecord(agentDir, Number.parseInt(name, 10)) ?? []);
}

export function writeRecord(agentDir: string, record: RuntimeRecord): void {
  const path = recordPath(agentDir, record.pid);
  mkdirSync(runtimeFolder(agentDir), { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.tmp`, `${JSON.stringify(record)}\n`, { mode: 0o600 });
  renameSync(`${path}.tmp`, path);
}

/** Whether the process that wrote this still runs, and not merely another with its pid. */
export function isAlive(record: Pick<RuntimeRecord, "pid" | "startedAt" | "startTicks">, table: ProcessTable): boolean {
  const found = table.get(record.pid);
  if (found === null || !pidExists(record.pid)) return false;
  if (!found) return true;
  if (record.startTicks !== undefined && found.startTicks !== undefined) return record.startTicks === found.startTicks;
  return found.startedAt <= record.startedAt + START_SLACK_MS;
}

/** A missing file is one that is not written yet, unless it was once seen or is older than the process. */
export function sessionStands({ pid, sessionPath, saved }: RuntimeRecord, table: ProcessTable): boolean {
  if (existsSync(sessionPath)) return true;
  return !saved && !(parseSessionName(sessionPath).created < (table.get(pid)?.startedAt ?? 0) - START_SLACK_MS);
}

export function sweep(agentDir: string, dead: RuntimeRecord): void {
  // With a shared home folder, its process may be alive on the other machine.
  if (dead.hostname !== undefined && dead.hostname !== hostname()) return;
  // A new pi may have been given the pid since the record was read.
  if (readRecord(agentDir, dead.pid)?.startedAt !== dead.startedAt) return;
  attempt(() => rmSync(recordPath(agentDir, dead.pid)));
  if (dead.control) removeSocket(dead.control);
}

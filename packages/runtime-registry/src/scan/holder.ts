import { hostname } from "node:os";
import { parseSessionName, samePath } from "../paths.ts";
import { systemProbe } from "../processes/system.ts";
import { leaseStands, readLease } from "../records/lease.ts";
import { isAlive, type RuntimeRecord, readRecords } from "../records/record.ts";
import type { LiveSession } from "../types/index.ts";

/** Another process that says it holds a session. Cheap enough for start-up: it neither guesses nor looks for panes. */
export async function declaredHolder(agentDir: string, sessionPath: string): Promise<LiveSession | undefined> {
  const records = readRecords(agentDir).filter(
    (record) => record.pid !== process.pid && !record.blocked && samePath(record.sessionPath, sessionPath),
  );
  const lease = readLease(sessionPath);
  if (records.length === 0 && !lease) return undefined;
  const table = await systemProbe();
  const { id: sessionId } = parseSessionName(sessionPath);
  const common = { sessionPath, sessionId, cwd: "", saved: true, machine: hostname(), activity: "idle" } as const;
  const record = records.find((candidate) => isAlive(candidate, table));
  if (record) {
    const { pid, cwd, tty, writer, activity = "idle" } = record;
    const location = writer === "engine" ? "app" : "terminal";
    return { ...common, pid, cwd, activity, location, source: writer ?? "record", tty: tty ?? undefined };
  }
  if (!lease || !leaseStands(lease, table) || (lease.pid === process.pid && lease.machine === hostname()))
    return undefined;
  return { ...common, pid: lease.pid, machine: lease.machine, location: "terminal", source: "lease" };
}

/** Whether a lease, or a record other than an engine's, names a session. Its process may have died. */
export function isDeclared(agentDir: string, sessionPath: string): boolean {
  const names = (record: RuntimeRecord): boolean =>
    record.writer !== "engine" && samePath(record.sessionPath, sessionPath);
  return readLease(sessionPath) !== undefined || readRecords(agentDir).some(names);
}

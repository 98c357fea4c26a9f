import { existsSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { attempt } from "../paths.ts";
import type { ProcessTable } from "../processes/probe.ts";
import { isAlive, isPid, readJson } from "./record.ts";

const STALE_AFTER_MS = 5 * 60_000;

export interface Lease {
  pid: number;
  machine: string;
  touched: number;
}

/** The lease that another client keeps beside a session, if it is fresh. */
export function readLease(sessionPath: string): Lease | undefined {
  const path = `${sessionPath}.lease`;
  const touched = attempt(() => statSync(path, { throwIfNoEntry: false }))?.mtimeMs ?? 0;
  if (Date.now() - touched > STALE_AFTER_MS || !existsSync(sessionPath)) return undefined;
  const { pid, hostname: machine } = readJson(path) ?? {};
  return isPid(pid) && typeof machine === "string" ? { pid, machine, touched } : undefined;
}

/** Another machine's pid means nothing here, so its lease stands until it goes stale. */
export const leaseStands = ({ pid, machine, touched }: Lease, table: ProcessTable): boolean =>
  machine !== hostname() || isAlive({ pid, startedAt: touched }, table);

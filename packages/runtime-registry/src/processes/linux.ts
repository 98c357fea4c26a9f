import { readFileSync, readlinkSync } from "node:fs";
import { uptime } from "node:os";
import { attempt, namesIn } from "../paths.ts";
import type { ProcessInfo, ProcessTable } from "./probe.ts";

/** /proc counts in USER_HZ, which is 100 wherever Node runs. */
const TICK_MS = 10;

const read = (pid: number | string, file: string): string | undefined =>
  attempt(() => readFileSync(`/proc/${pid}/${file}`, "utf8"));

function ttyName(device: number): string | undefined {
  const major = (device >> 8) & 0xfff;
  const minor = (device & 0xff) | ((device >> 12) & 0xfff00);
  if (major === 136) return `/dev/pts/${minor}`;
  return major === 4 ? `/dev/tty${minor}` : undefined;
}

/** Null for a process that has exited and waits to be collected. */
export function readStat(pid: number, bootedAt = Date.now() - uptime() * 1000): ProcessInfo | null | undefined {
  const stat = read(pid, "stat");
  if (!stat) return undefined;
  // The name comes before these, in brackets, and may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 20);
  // The state is that of the first thread. Until the others have ended too, the process keeps its files and its claim.
  if ((fields[0] === "Z" || fields[0] === "X") && Number(fields[17]) <= 1) return null;
  const startTicks = Number(fields[19]);
  return {
    pid,
    parentPid: Number(fields[1]),
    startedAt: bootedAt + startTicks * TICK_MS,
    startTicks,
    tty: ttyName(Number(fields[4])),
    suspended: fields[0] === "T",
  };
}

export async function linuxProbe(): Promise<ProcessTable> {
  const bootedAt = Date.now() - uptime() * 1000;
  const known = new Map<number, ProcessInfo | null | undefined>();
  function get(pid: number): ProcessInfo | null | undefined {
    if (!known.has(pid)) known.set(pid, readStat(pid, bootedAt));
    return known.get(pid);
  }
  return {
    get,
    pis: () =>
      namesIn("/proc")
        .filter((name) => /^\d/.test(name) && read(name, "comm") === "pi\n")
        .flatMap((name) => get(Number(name)) ?? []),
    cwdOf: (pid) => attempt(() => readlinkSync(`/proc/${pid}/cwd`)),
  };
}

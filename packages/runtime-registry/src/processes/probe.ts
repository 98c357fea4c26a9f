export interface ProcessInfo {
  pid: number;
  parentPid: number;
  /** Unix milliseconds. */
  startedAt: number;
  /** Linux: clock ticks from boot to its start, which setting the clock does not change. */
  startTicks?: number;
  /** Such as `/dev/pts/3`. */
  tty?: string;
  suspended: boolean;
}

export interface ProcessTable {
  /** Null if it is a zombie. Undefined if it has gone, or is hidden from this user. */
  get(pid: number): ProcessInfo | null | undefined;
  /** The processes that are named `pi`. */
  pis(): ProcessInfo[];
  cwdOf(pid: number): string | undefined;
}

/** Looks at this machine's processes, with one subprocess at most. */
export type ProcessProbe = () => Promise<ProcessTable>;

export function pidExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The process and its ancestors, nearest first. */
export function lineage(table: ProcessTable, pid: number): number[] {
  const pids: number[] = [];
  for (let next = pid; next > 1 && !pids.includes(next); next = table.get(next)?.parentPid ?? 0) pids.push(next);
  return pids;
}

import { execFile, spawn } from "node:child_process";
import { promisify } from "node:util";

const run = promisify(execFile);

export function signalGroups(groups: number[], signal: NodeJS.Signals): void {
  for (const group of groups) {
    try {
      process.kill(-group, signal);
    } catch {
      // It has ended.
    }
  }
}

/** The leader's group, and those that its descendants have made, as test runners and browsers do. */
export async function groupsUnder(leader: number): Promise<number[]> {
  const { stdout } = await run("ps", ["-A", "-o", "pid=,ppid=,pgid="]).catch(() => ({ stdout: "" }));
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set(rows.filter(([, , group]) => group === leader));
  for (const [pid] of family) for (const row of rows) if (row[1] === pid) family.add(row);
  return [...new Set([leader, ...[...family].map(([, , group]) => group ?? leader)])];
}

export async function killWindowsTree(pid: number): Promise<void> {
  await run("taskkill", ["/F", "/T", "/PID", String(pid)], { windowsHide: true }).catch(() => {});
}

/** Kills a group when this process ends, even by SIGKILL, unless the returned function was called first. */
export function tieToThisProcess(group: number): () => void {
  const watcher = spawn("/bin/sh", ["-c", 'read -r released || kill -s KILL -- "-$0"', String(group)], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  watcher.on("error", () => {}).stdin.on("error", () => {});
  return () => void watcher.stdin.end("\n");
}

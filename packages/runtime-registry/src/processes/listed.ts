// macOS and Windows have no /proc, so one command lists every process.
import { run } from "../run.ts";
import type { ProcessInfo, ProcessTable } from "./probe.ts";

type Row = ProcessInfo & { name: string; zombie?: boolean };

function tableOf(rows: Row[], cwds = new Map<number, string>()): ProcessTable {
  const byPid = new Map(rows.map((row) => [row.pid, row.zombie ? null : row]));
  return {
    get: (pid) => byPid.get(pid),
    pis: () => rows.filter(({ name, zombie }) => name === "pi" && !zombie),
    cwdOf: (pid) => cwds.get(pid),
  };
}

/** lsof is slow, so it is asked only about processes named pi, and only if there are some. */
const LIST = `list=$(ps -A -o pid= -o ppid= -o stat= -o tty= -o etime= -o comm=) || exit
printf '%s\\n' "$list"
pis=$(printf '%s\\n' "$list" | awk '$6 == "pi" { printf "%s%s", comma, $1; comma = "," }')
[ -z "$pis" ] || lsof -a -d cwd -Fn -p "$pis" 2>/dev/null || true`;
const PS_ROW = /^ *(\d+) +(\d+) +(\S+) +(\S+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+) +(.*)$/gm;

export async function psProbe(): Promise<ProcessTable> {
  const now = Date.now();
  const output = await run("/bin/sh", ["-c", LIST]);
  const rows = [...output.matchAll(PS_ROW)].map(
    ([, pid, parent, state = "", tty = "?", days = 0, hours = 0, minutes, seconds, name = ""]): Row => ({
      pid: Number(pid),
      parentPid: Number(parent),
      startedAt: now - (((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000,
      tty: tty.startsWith("?") ? undefined : `/dev/${tty}`,
      suspended: state.startsWith("T"),
      zombie: state.startsWith("Z"),
      name: name.trim(),
    }),
  );
  const cwds = [...output.matchAll(/^p(\d+)\n(?:fcwd\n)?n(.*)$/gm)];
  return tableOf(rows, new Map(cwds.map(([, pid, cwd = ""]) => [Number(pid), cwd])));
}

const QUERY = `Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {
  '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds() }`;

/** Windows does not tell another process's folder, so nothing is guessed there. */
export async function windowsProbe(): Promise<ProcessTable> {
  const output = await run("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", QUERY]);
  return tableOf(
    [...output.matchAll(/^(\d+) (\d+) (\d+)/gm)].map(([, pid, parent, startedAt]) => ({
      pid: Number(pid),
      parentPid: Number(parent),
      startedAt: Number(startedAt),
      suspended: false,
      name: "",
    })),
  );
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import type { WorktreeRecord } from "../types/index.ts";

export interface SetupResult {
  /** `null` if it was stopped. */
  exitCode: number | null;
  /** The end of what it printed. */
  output: string;
}

export async function runSetup(record: WorktreeRecord, command: string, signal?: AbortSignal): Promise<SetupResult> {
  signal?.throwIfAborted();
  const grouped = process.platform !== "win32";
  const child = spawn(command, {
    shell: true,
    cwd: record.path,
    env: { ...process.env, WORKTREE_SOURCE: record.repo },
    stdio: ["ignore", "pipe", "pipe"],
    detached: grouped,
    windowsHide: true,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-16_000);
    });
  }
  const stop = (): void => void (grouped && child.pid ? process.kill(-child.pid, "SIGKILL") : child.kill());
  signal?.addEventListener("abort", stop);
  const closed = once(child, "close").catch(() => {});
  const [exitCode] = (await once(child, "exit").finally(() => signal?.removeEventListener("abort", stop))) as [
    number | null,
  ];
  // A server that the command left running keeps the pipes open.
  await Promise.race([closed, once(AbortSignal.timeout(500), "abort")]);
  return { exitCode, output };
}

import { spawnSync } from "node:child_process";

/** A process that has exited but has not been collected by its parent counts as gone. */
export function isRunning(pid: number) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

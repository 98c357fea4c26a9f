import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** A process that has exited but has not been collected by its parent counts as gone. */
export function isRunning(pid: number) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

/** Every process that has this agent folder in its environment. Linux only. */
export function processesOn(agentDir: string) {
  return readdirSync("/proc").flatMap((name) => {
    const read = (file: string) => readFileSync(`/proc/${name}/${file}`, "utf8");
    try {
      const isOurs = read("environ").includes(`PI_CODING_AGENT_DIR=${agentDir}\0`);
      return isOurs ? [{ pid: Number(name), command: read("cmdline").replaceAll("\0", " ") }] : [];
    } catch {
      return [];
    }
  });
}

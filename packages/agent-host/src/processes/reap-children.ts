import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { Reaper } from "./reaper.ts";

const RECHECK_MS = 2000;

function groupExists(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}

/**
 * Ends this process's own group, and those that pi gives to shell commands and MCP servers, when it ends.
 * `onBackground` is told whether any command that has ended has left something running.
 */
export function reapChildrenOnExit(onBackground: (active: boolean) => void): void {
  if (process.platform === "win32") return;
  const reaper = new Reaper();
  reaper.add(process.pid);
  const leaderless = new Set<number>();

  // A group outlives its leader when a command leaves something in the background. Once it is empty its
  // number can be given to a stranger, so it must come off the list.
  const forgetWhenEmpty = (group: number): void => {
    const before = leaderless.size;
    if (groupExists(group)) {
      leaderless.add(group);
      setTimeout(forgetWhenEmpty, RECHECK_MS, group).unref();
    } else {
      leaderless.delete(group);
      reaper.delete(group);
    }
    if (leaderless.size !== before) onBackground(leaderless.size > 0);
  };

  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      const { pid } = child;
      if (pid === undefined || !groupExists(pid)) return;
      reaper.add(pid);
      child.once("exit", () => forgetWhenEmpty(pid));
    });
  });
}

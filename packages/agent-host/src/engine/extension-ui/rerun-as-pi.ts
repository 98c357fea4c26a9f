import { subscribe } from "node:diagnostics_channel";
import { piFile } from "./pi-internals.ts";

/** What Node's `spawn` and `execFile` call on a new ChildProcess. */
interface Spawning {
  spawn(options: { file: string; envPairs: string[] }): unknown;
}

/**
 * Extensions start another pi by running `process.execPath` on `process.argv[1]`, which here would be an engine.
 * Call it while ELECTRON_RUN_AS_NODE is still set: Electron needs that to run a script, and other commands don't get it.
 */
export function rerunAsPi(): void {
  process.argv[1] = piFile("bundle/cli.js");
  if (!process.env.ELECTRON_RUN_AS_NODE) return;
  subscribe("child_process", (message) => {
    const child = (message as { process: Spawning }).process;
    const spawn = child.spawn.bind(child);
    child.spawn = (options) => {
      if (options.file === process.execPath) options.envPairs.push("ELECTRON_RUN_AS_NODE=1");
      return spawn(options);
    };
  });
}

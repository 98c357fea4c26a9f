import { subscribe } from "node:diagnostics_channel";
import { piScript } from "../../processes/pi-files.ts";

/** What Node's `spawn` and `execFile` call on a new ChildProcess. */
interface Spawning {
  spawn(options: { file: string; envPairs: string[] }): unknown;
}

/**
 * Extensions start another pi by running `process.execPath` on `process.argv[1]`, which here would be an engine.
 * Electron needs ELECTRON_RUN_AS_NODE to run a script, so that is passed to such a child, and to no other command.
 */
export function rerunAsPi(): void {
  const onElectron = Boolean(process.env.ELECTRON_RUN_AS_NODE);
  delete process.env.ELECTRON_RUN_AS_NODE;
  process.argv[1] = piScript(onElectron);
  if (!onElectron) return;
  subscribe("child_process", (message) => {
    const child = (message as { process: Spawning }).process;
    const spawn = child.spawn.bind(child);
    child.spawn = (options) => {
      if (options.file === process.execPath) options.envPairs.push("ELECTRON_RUN_AS_NODE=1");
      return spawn(options);
    };
  });
}

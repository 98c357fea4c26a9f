import { fork } from "node:child_process";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { fromIpc } from "../../processes/ipc-port.ts";
import { Reaper } from "../../processes/reaper.ts";
import type { EngineLauncher } from "../../protocol/launcher.ts";

const STDERR_TAIL_LENGTH = 1500;
/** An engine ends by itself when the host does. This is for one that an extension has stuck in a loop. */
const GRACE_SECONDS = 3;
/** An engine mostly waits, and with V8's defaults one long reply leaves it 100 MB larger. */
const SMALL_HEAP = ["--optimize-for-size", "--max-semi-space-size=2"];

/** Runs each engine as a process of its own, with `env` as the environment of pi and its commands. */
export function forkedEngines(env: NodeJS.ProcessEnv): EngineLauncher {
  const reaper = new Reaper(GRACE_SECONDS);
  return () => {
    const child = fork(fileURLToPath(import.meta.resolve("@pi-workbench/agent-host/engine-process")), {
      env,
      cwd: homedir(),
      execArgv: ["--disable-warning=ExperimentalWarning", ...SMALL_HEAP],
      // In a group of its own, Ctrl+C reaches the host alone, which then closes its engines in order.
      detached: process.platform !== "win32",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    const { pid } = child;
    if (pid) reaper.add(pid);
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-STDERR_TAIL_LENGTH);
    });
    const ended = new Promise<string>((resolve) => {
      child.on("error", (error) => resolve(error.message));
      child.once("exit", (code, signal) => {
        if (pid) reaper.delete(pid);
        // One turn later, so that its last words have been read.
        setImmediate(() => resolve(`${signal ?? `exit code ${code}`}\n${stderr}`.trim()));
      });
    });
    return { port: fromIpc(child), ended, kill: () => child.kill("SIGKILL") };
  };
}

import { spawn } from "node:child_process";
import { userInfo } from "node:os";
import type { Readable, Writable } from "node:stream";

const MARKER = "__PI_WORKBENCH_ENV__";
const OF_THE_SHELL_ITSELF = new Set(["_", "PWD", "OLDPWD", "SHLVL"]);
/** Markers, because start-up files print things. */
const LIST = `printf ${MARKER}; /usr/bin/env -0; printf ${MARKER}`;
/** If descriptor 3 closes without a line, at the time-out or because the app was killed, the shell's group is killed. */
const WATCHED = '(read -r _ <&3 || kill -9 0) >/dev/null & exec "$@" 3<&-';

/** An app started from a dock or menu lacks the PATH and keys that the user's shell sets up. */
export function loginEnvironment(env: NodeJS.ProcessEnv, timeoutMs = 5000): Promise<NodeJS.ProcessEnv> {
  const program = process.platform !== "win32" && (env.SHELL || userInfo().shell);
  if (!program) return Promise.resolve(env);
  // csh takes -l only as its sole option. A session of its own, so that the shell cannot take over a terminal.
  const shell = spawn("/bin/sh", ["-c", WATCHED, "sh", program, program.endsWith("csh") ? "-ic" : "-ilc", LIST], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore", "pipe"],
  });
  const [stdout, watcher] = [shell.stdout, shell.stdio[3]] as [Readable, Writable];
  return new Promise((resolve) => {
    let output = "";
    const timer = setTimeout(() => finish(undefined), timeoutMs);
    function finish(listing: string | undefined): void {
      clearTimeout(timer);
      if (watcher.writable) watcher.end(listing === undefined ? "" : "\n");
      const pairs = (listing?.split("\0") ?? []).map((pair) => pair.split(/=(.*)/s));
      resolve({ ...env, ...Object.fromEntries(pairs.filter(([name]) => name && !OF_THE_SHELL_ITSELF.has(name))) });
    }
    // Not only at the pipe's end: an agent that the shell started can hold it open for ever.
    stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      const [, listing, afterListing] = output.split(MARKER);
      if (afterListing !== undefined) finish(listing);
    });
    stdout.on("end", () => finish(undefined));
    watcher.on("error", () => {});
    shell.on("error", () => finish(undefined));
  });
}

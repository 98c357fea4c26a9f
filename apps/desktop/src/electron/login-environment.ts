import { spawn } from "node:child_process";

const MARKER = "__PI_WORKBENCH_ENV__";
const OF_THE_SHELL_ITSELF = new Set(["_", "PWD", "OLDPWD", "SHLVL"]);

/** An app started from a dock or menu lacks the PATH and keys that the user's shell sets up. */
export function loginEnvironment(env: NodeJS.ProcessEnv, timeoutMs = 5000): Promise<NodeJS.ProcessEnv> {
  if (process.platform === "win32" || !env.SHELL) return Promise.resolve(env);
  // Markers, because start-up files print things. A session of its own, so that it cannot take over a terminal.
  const shell = spawn(env.SHELL, ["-ilc", `printf ${MARKER}; /usr/bin/env -0; printf ${MARKER}`], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return new Promise((resolve) => {
    const timer = setTimeout(() => shell.pid && process.kill(-shell.pid, "SIGKILL"), timeoutMs);
    let output = "";
    shell.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
    });
    const finish = (): void => {
      clearTimeout(timer);
      const [, listing = "", afterListing] = output.split(MARKER);
      const pairs = (afterListing === undefined ? [] : listing.split("\0")).map((pair) => pair.split(/=(.*)/s));
      resolve({ ...env, ...Object.fromEntries(pairs.filter(([name]) => name && !OF_THE_SHELL_ITSELF.has(name))) });
    };
    // Not `close`: an agent that the shell started can hold the pipe open for ever.
    shell.on("error", finish).on("exit", () => setImmediate(finish));
  });
}

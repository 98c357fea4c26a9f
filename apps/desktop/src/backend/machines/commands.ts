import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import type { Failure } from "../../shared/machines-table.ts";
import type { Machine } from "./machine-file.ts";

/** None of these touches authentication or host-key checks. They suit the link to a stream that is no terminal. */
const SSH_OPTIONS = [
  "RequestTTY=no",
  "RemoteCommand=none",
  "ClearAllForwardings=yes",
  "Compression=yes",
  "ConnectTimeout=15",
  "ServerAliveInterval=5",
  "ServerAliveCountMax=3",
].flatMap((option) => ["-o", option]);
const HOST_COMMAND = /(?<=^|\s)pi-workbench(?= host --stdio$)/;
const STDERR_TAIL_LENGTH = 2000;

export interface Running {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<{ code: number | null; stderr: string }>;
  stop(): void;
}

/** A command of another form gives no way to run a shell there. */
export const canInstall = ({ route }: Machine): boolean => "ssh" in route || HOST_COMMAND.test(route.command);

function run(program: string, args: string[] | undefined, env: NodeJS.ProcessEnv): Running {
  // Without a terminal of ours, ssh cannot ask its questions where nobody looks.
  const detached = process.platform !== "win32";
  const child = spawn(program, args ?? [], { env, detached, shell: !args, windowsHide: true });
  let stderr = "";
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-STDERR_TAIL_LENGTH);
  });
  const ended: Running["ended"] = new Promise((resolve) => {
    child.on("error", ({ message }) => resolve({ code: null, stderr: message }));
    // Not `close`: a ControlPersist master keeps the pipes. The pause lets its last words be read.
    child.on("exit", (code) =>
      setTimeout(() => resolve({ code, stderr: stripVTControlCharacters(stderr).replaceAll("\r", "").trim() }), 20),
    );
  });
  function stop(): void {
    if (!child.pid || child.exitCode !== null || child.signalCode) return;
    try {
      process.kill(detached ? -child.pid : child.pid);
    } catch {
      // It has just ended. macOS refuses a signal to a group in which nothing is alive.
    }
  }
  return { child, ended, stop };
}

const ssh = (destination: string, command: string, env: NodeJS.ProcessEnv): Running =>
  run("ssh", [...SSH_OPTIONS, "--", destination, command], env);

export function runHost({ route, program = "pi-workbench" }: Machine, env: NodeJS.ProcessEnv): Running {
  if ("ssh" in route) return ssh(route.ssh, `${program} host --stdio`, env);
  return run(
    route.command.replace(HOST_COMMAND, () => program),
    undefined,
    env,
  );
}

/** A shell on the machine that reads its script from standard input, so that no quoting has to survive the way. */
export function runShell({ route }: Machine, env: NodeJS.ProcessEnv): Running {
  if ("ssh" in route) return ssh(route.ssh, "sh", env);
  return run(`${route.command.slice(0, route.command.search(HOST_COMMAND))}sh`, undefined, env);
}

export function failureOf({ code, stderr }: Awaited<Running["ended"]>): Failure {
  if (/Host key verification failed|HOST IDENTIFICATION HAS CHANGED/.test(stderr)) return "hostKey";
  if (/Permission denied \(|Too many authentication failures/.test(stderr)) return "refused";
  const notFound = code === 126 || code === 127 || /pi-workbench: Command not found/.test(stderr);
  return notFound || /pi-workbench needs Node/.test(stderr) ? "missing" : "unreachable";
}

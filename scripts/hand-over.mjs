import { spawn } from "node:child_process";
import { constants } from "node:os";

/** Runs a program in this one's place: it gets our signals, and we take its exit code. */
export function handOver(program, args, options = {}) {
  const child = spawn(program, args, { stdio: "inherit", ...options });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

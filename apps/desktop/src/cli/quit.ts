import { flushCompileCache } from "node:module";
import type { Backend } from "../backend/backend.ts";

/**
 * Saves what is running, and ends by a signal. `process.exit` alone can deadlock with V8's compiler threads
 * (https://github.com/nodejs/node/issues/54918), so it is only for a container's first process, which signals pass by.
 */
export async function quit(backend: Backend, cause?: NodeJS.Signals): Promise<never> {
  await backend.close();
  flushCompileCache();
  const signal = cause === "SIGINT" ? cause : "SIGTERM";
  process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit();
}

import { createContext, Script } from "node:vm";
import type { BackgroundProcess } from "./background-process.ts";

export type Watched = { outcome: "matched"; line: string } | { outcome: "ended" | "timed_out" | "stopped" };

const SEARCH_LIMIT_MS = 1000;

/** The model's pattern runs under a time limit, since one that backtracks could freeze the session. */
function lineFinder(pattern: string): (text: string) => string | undefined {
  const scope = createContext({ pattern: new RegExp(pattern, "m"), text: "" });
  const script = new Script("text.search(pattern)");
  return (text) => {
    scope.text = text;
    let at: number;
    try {
      at = script.runInContext(scope, { timeout: SEARCH_LIMIT_MS });
    } catch {
      throw new Error("The pattern takes too long to match. Use a simpler one, such as `ready|error`.");
    }
    if (at < 0) return undefined;
    const start = Math.max(at - 200, text.lastIndexOf("\n", at) + 1);
    return text.slice(start, start + 500).split("\n")[0];
  };
}

/** Looks through what is in the logs already, and then at each new piece. */
export async function watchFor(
  running: BackgroundProcess,
  pattern: string,
  seconds: number,
  signal?: AbortSignal,
): Promise<Watched> {
  const find = lineFinder(pattern);
  const earlier = find(running.stdout.tail().text) ?? find(running.stderr.tail().text);
  if (earlier !== undefined) return { outcome: "matched", line: earlier };
  if (!running.running) return { outcome: "ended" };
  signal?.throwIfAborted();

  const { promise, resolve, reject } = Promise.withResolvers<Watched>();
  const look = (read: () => string): void => {
    try {
      const line = find(read());
      if (line !== undefined) resolve({ outcome: "matched", line });
    } catch (error) {
      reject(error);
    }
  };
  const end = (): void => resolve({ outcome: "ended" });
  const stop = (): void => resolve({ outcome: "stopped" });
  const timer = setTimeout(resolve, seconds * 1000, { outcome: "timed_out" });
  running.on("output", look).on("end", end);
  signal?.addEventListener("abort", stop);
  return promise.finally(() => {
    clearTimeout(timer);
    running.off("output", look).off("end", end);
    signal?.removeEventListener("abort", stop);
  });
}

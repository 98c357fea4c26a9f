import { readFile } from "node:fs/promises";
import { join } from "node:path";
import logger from "electron-log/node.js";

const TAIL_LINES = 80;

export interface Log extends Pick<typeof logger, "info" | "warn" | "error" | "debug"> {
  path: string;
  tail(): Promise<string>;
}

/** `main.log`, which at 1 MB becomes `main.old.log`. */
export function openLog(folder: string): Log {
  const path = join(folder, "main.log");
  logger.transports.console.level = false;
  Object.assign(logger.transports.file, { resolvePathFn: () => path, maxSize: 2 ** 20 });
  return {
    ...logger.functions,
    path,
    tail: async () => (await readFile(path, "utf8").catch(() => "")).split("\n").slice(-TAIL_LINES).join("\n"),
  };
}

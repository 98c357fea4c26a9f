import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** pi rewrites URLs, and on Windows Git Bash, WSL and Cygwin drive paths, before it opens them. */
const REWRITTEN_BY_PI = process.platform === "win32" ? /^(file:|\/)/ : /^file:/;

export function contains(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

export const realOrMissing = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);

export async function realPaths(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(realOrMissing))).filter((path) => path !== undefined);
}

export async function nearestExisting(path: string): Promise<string> {
  return (await realOrMissing(path)) ?? (dirname(path) === path ? path : nearestExisting(dirname(path)));
}

/** The absolute path that one of pi's file tools makes of its input, where that is certain. */
export function toolPath(input: string, cwd: string): string | undefined {
  if (REWRITTEN_BY_PI.test(input)) return undefined;
  return resolve(cwd, /^~($|[\\/])/.test(input) ? join(homedir(), input.slice(1)) : input);
}

import { lstat, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { GitError, ifMissing } from "../errors.ts";

export const exists = async (path: string): Promise<boolean> => (await lstat(path).catch(ifMissing)) !== undefined;

/** Resolves links in as much of an absolute path as exists. */
export async function canonical(path: string): Promise<string> {
  return (await realpath(path).catch(ifMissing)) ?? join(await canonical(dirname(path)), basename(path));
}

export function requireRelative(path: string): string {
  const parts = path.split(process.platform === "win32" ? /[\\/:]/ : "/");
  if (parts.some((part) => /^(|\.|\.\.|\.git)$/i.test(part))) {
    throw new GitError("invalid", `"${path}" is not a file's path from the top of the checkout.`);
  }
  return path;
}

/** The first folder above `path` that is really a file or a link, through which nothing may be read or written. */
export async function obstacleAbove(root: string, path: string): Promise<string | undefined> {
  for (let end = path.indexOf("/"); end > 0; end = path.indexOf("/", end + 1)) {
    const stats = await lstat(join(root, path.slice(0, end))).catch(ifMissing);
    if (!stats) return undefined;
    if (!stats.isDirectory()) return path.slice(0, end);
  }
  return undefined;
}

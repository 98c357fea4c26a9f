import type { Git, RunOptions } from "./run.ts";

export interface StatusEntry {
  /** Git's two letters: the index, then the file. */
  code: string;
  path: string;
}

/** Submodules are not entered, since their own config could name programs. */
export async function readStatus(git: Git, flags: string[] = [], options?: RunOptions): Promise<StatusEntry[]> {
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty"];
  const fields = await git.fields([...args, ...flags], options);
  return fields.map((field) => ({ code: field.slice(0, 2), path: field.slice(3) }));
}

export const WITH_IGNORED = ["--ignored=matching"];

/** Finds the item that is a path, or a folder above it. */
export function coveringLookup<T extends { path: string }>(items: T[]): (path: string) => T | undefined {
  const byPath = new Map(items.map((item) => [item.path.replace(/\/$/, ""), item]));
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      const item = byPath.get(path.slice(0, end));
      if (item) return item;
    }
    return undefined;
  };
}

// Synchronous calls, in slices: for thousands of small files they take a quarter of the time of the promised ones.
import { readdirSync, statSync } from "node:fs";
import { sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";

export interface FileState {
  path: string;
  size: number;
  mtimeMs: number;
  ino: number;
}

const SLICE_MS = 12;

/** Call the result often, and await it: it lets other work run whenever a slice of time is used up. */
export function pacer(): () => Promise<void> | undefined {
  let sliceEnds = performance.now() + SLICE_MS;
  return () =>
    performance.now() < sliceEnds
      ? undefined
      : nextTurn().then(() => {
          sliceEnds = performance.now() + SLICE_MS;
        });
}

export function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => folder + sep + name);
  } catch {
    return [];
  }
}

export const isSessionPath = (path: string): boolean => path.endsWith(".jsonl");

export function fileState(path: string): FileState | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? { path, size: stats.size, mtimeMs: stats.mtimeMs, ino: stats.ino } : undefined;
  } catch {
    return undefined;
  }
}

export function isUnchanged(now: FileState, then: Omit<FileState, "path"> | undefined): boolean {
  return now.size === then?.size && now.mtimeMs === then.mtimeMs && now.ino === then.ino;
}

export async function sessionFilesIn(folders: Iterable<string>): Promise<FileState[]> {
  const pace = pacer();
  const files: FileState[] = [];
  for (const folder of folders) {
    for (const path of pathsIn(folder)) {
      const state = isSessionPath(path) && fileState(path);
      if (state && files.push(state) % 200 === 0) await pace();
    }
  }
  return files;
}

export const newestFirst = (files: FileState[]): FileState[] => files.toSorted((a, b) => b.mtimeMs - a.mtimeMs);

import { lstat, readdir, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileStatuses, findRepository } from "@pi-workbench/git-worktree";
import { contains } from "../children/plan.ts";
import type { Proof } from "./ledger.ts";

const MAX_ENTRIES = 500_000;
const UNKNOWN = Number.POSITIVE_INFINITY;

const latest = (times: number[]): number => times.reduce((a, b) => Math.max(a, b), 0);
const missing = (error: NodeJS.ErrnoException): undefined => {
  if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
};

/** The newest inode change at or under a path. Programs cannot set that time, and a removal shows in the folder's. */
async function newestUnder(top: string, skip: Set<string>): Promise<number> {
  let entries = 0;
  async function visit(path: string): Promise<number> {
    if (skip.has(path)) return 0;
    if (++entries > MAX_ENTRIES) return UNKNOWN;
    const stats = await lstat(path).catch(missing);
    if (!stats?.isDirectory()) return stats?.ctimeMs ?? 0;
    return latest([
      stats.ctimeMs,
      ...(await Promise.all((await readdir(path)).map((name) => visit(join(path, name))))),
    ]);
  }
  return visit(top).catch(() => UNKNOWN);
}

/** A file that is gone shows in the nearest folder that is left. */
async function newestAt(path: string, skip: Set<string>): Promise<number> {
  const real = await realpath(path).catch(missing);
  if (real) return Math.max((await lstat(path)).ctimeMs, await newestUnder(real, skip));
  let folder = dirname(path);
  while (!(await lstat(folder).catch(missing))) folder = dirname(folder);
  return (await lstat(folder)).ctimeMs;
}

/** When what a reading call could have seen last changed. Each part of the disk is walked once. */
export class LastChange {
  readonly #agentDir: string;
  readonly #known = new Map<string, Promise<unknown>>();

  constructor(agentDir: string) {
    this.#agentDir = agentDir;
  }

  forget(): void {
    this.#known.clear();
  }

  /** The checkout's own files and HEAD, and the paths named. If `broad`, ignored files, refs and the index too. */
  async of(cwd: string, { paths, broad }: Proof): Promise<number> {
    const { root, ignored, head, history } = await this.#once(`layout:${cwd}`, () => this.#layout(cwd));
    const ours = [join(this.#agentDir, "workbench"), join(this.#agentDir, "sessions"), join(root, ".git")];
    const under = (path: string, skip: string[]): Promise<number> =>
      this.#once(`${skip.length}:${path}`, () => newestUnder(path, new Set(skip)));
    const named = async (path: string): Promise<number> => {
      const isCovered =
        contains(root, path) &&
        !ignored.some((other) => contains(other, path)) &&
        (await realpath(path).catch(missing)) === path;
      return isCovered && !contains(join(root, ".git"), path)
        ? 0
        : this.#once(`named:${path}`, () => newestAt(path, new Set()));
    };
    const parts = [...paths.map(named), ...(broad ? [...ignored, ...history] : []).map((path) => under(path, ours))];
    return latest(
      await Promise.all([under(root, [...ours, ...ignored]), ...head.map((path) => under(path, [])), ...parts]),
    );
  }

  async #layout(cwd: string): Promise<{ root: string; ignored: string[]; head: string[]; history: string[] }> {
    const repository = await findRepository(cwd);
    if (!repository) return { root: await realpath(cwd), ignored: [], head: [], history: [] };
    const { root, gitDir, commonDir } = repository;
    return {
      root,
      ignored: (await fileStatuses(root))
        .filter(({ status }) => status === "ignored")
        .map(({ path }) => join(root, path).replace(/[\\/]$/, "")),
      head: [join(gitDir, "HEAD"), join(gitDir, "logs", "HEAD"), join(commonDir, "info")],
      history: [
        join(gitDir, "index"),
        ...["refs", "packed-refs", "reftable", "config"].map((name) => join(commonDir, name)),
      ],
    };
  }

  #once<T>(key: string, find: () => Promise<T>): Promise<T> {
    if (!this.#known.has(key)) this.#known.set(key, find());
    return this.#known.get(key) as Promise<T>;
  }
}

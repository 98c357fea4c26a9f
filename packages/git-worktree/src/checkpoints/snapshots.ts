import { accessSync, constants, lstatSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { GitError, ifMissing } from "../errors.ts";
import { plumbing, type Repository } from "../git/repository.ts";
import { type Git, nulSeparated } from "../git/run.ts";
import { readStatus, type StatusEntry, WITH_IGNORED } from "../git/status.ts";
import type { LeftOut } from "../types/index.ts";
import { clearStaleLocks, ensureShadow, ownFolderPattern, shadowGit } from "./shadow.ts";

export interface Snapshot {
  tree: string;
  at: number;
  leftOut: LeftOut[];
}

export interface Limits {
  /** Folders, as real paths, that are never part of a checkpoint. */
  exclude: string[];
  /** A larger file is left out. */
  maxFileBytes: number;
  /** A folder that is not a repository is refused if one checkpoint would add more than this. */
  maxFolderBytes: number;
  maxFolderFiles: number;
}

export const DEFAULT_LIMITS: Limits = {
  exclude: [],
  maxFileBytes: 20 * 2 ** 20,
  maxFolderBytes: 2 ** 30,
  maxFolderFiles: 50_000,
};

const FOLDER_SCAN_MS = 20_000;

interface Sorted {
  keep: string[];
  drop: string[];
  leftOut: LeftOut[];
  bytes: number;
}

function measure(file: string): number | "gone" | "unreadable" {
  try {
    const stats = lstatSync(file);
    if (stats.isFile()) accessSync(file, constants.R_OK);
    return stats.isFile() || stats.isSymbolicLink() ? stats.size : "gone";
  } catch (error) {
    return /^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "") ? "gone" : "unreadable";
  }
}

/** Takes snapshots of one folder. The caller holds the store's lock. */
export class Snapshots {
  readonly git: Git;
  readonly #gitDir: string;
  readonly #stateDir: string;
  readonly #repository: Repository | undefined;
  readonly #limits: Limits;
  #forced: { stamp: number | undefined } | undefined;

  constructor(root: string, gitDir: string, stateDir: string, repository: Repository | undefined, limits: Limits) {
    this.git = shadowGit(root, gitDir);
    this.#gitDir = gitDir;
    this.#stateDir = stateDir;
    this.#repository = repository;
    this.#limits = limits;
  }

  async prepare(): Promise<void> {
    await ensureShadow(this.#gitDir, this.#repository);
    await clearStaleLocks(this.#gitDir);
  }

  async #copyExcludes(): Promise<void> {
    const theirs = this.#repository && join(this.#repository.commonDir, "info/exclude");
    const patterns = (theirs && (await readFile(theirs, "utf8").catch(ifMissing))) ?? "";
    await writeFile(
      join(this.#gitDir, "info/exclude"),
      `${patterns}\n${[this.#stateDir, ...this.#limits.exclude].map((own) => ownFolderPattern(this.git.folder, own)).join("")}`,
    );
  }

  /** Files that the user's repository tracks although a pattern ignores them. They are news only when its index is. */
  async #newlyForced(): Promise<string[]> {
    if (!this.#repository) return [];
    const stamp = (await stat(join(this.#repository.gitDir, "index")).catch(ifMissing))?.mtimeMs;
    if (this.#forced && this.#forced.stamp === stamp) return [];
    const paths = await plumbing(this.git.folder).fields([
      "ls-files",
      "-z",
      "--cached",
      "--ignored",
      "--exclude-standard",
    ]);
    this.#forced = { stamp };
    return paths;
  }

  async #sort(entries: StatusEntry[]): Promise<Sorted> {
    const sorted: Sorted = { keep: [], drop: [], leftOut: [], bytes: 0 };
    for (const [i, { code, path }] of entries.entries()) {
      if (i % 1000 === 999) await breathe();
      if (code === "!!" || path.endsWith("/")) {
        sorted.leftOut.push({ path, why: code === "!!" ? "ignored" : "repository" });
        continue;
      }
      const size = code[1] === "D" ? "gone" : measure(join(this.git.folder, path));
      if (typeof size === "number" && size <= this.#limits.maxFileBytes) {
        sorted.keep.push(path);
        sorted.bytes += size;
        continue;
      }
      if (code !== "??") sorted.drop.push(path);
      if (typeof size === "number") sorted.leftOut.push({ path, why: "large" });
      // A name that is not UTF-8 is listed by git, but cannot be found again from its text.
      else if (size === "unreadable" || path.includes("\uFFFD")) sorted.leftOut.push({ path, why: "unreadable" });
    }
    return sorted;
  }

  #refusal(): GitError {
    const { maxFolderFiles, maxFolderBytes } = this.#limits;
    const cap = `${maxFolderFiles} files or ${Math.round(maxFolderBytes / 2 ** 20)} MB`;
    return new GitError(
      "too_large",
      `${this.git.folder} is not a repository, and is too large for checkpoints (over ${cap}).`,
    );
  }

  async #scan(): Promise<StatusEntry[]> {
    await this.#copyExcludes();
    if (!this.#repository) {
      return readStatus(this.git, WITH_IGNORED, { timeoutMs: FOLDER_SCAN_MS }).catch((error: GitError) => {
        throw error.code === "timeout" ? this.#refusal() : error;
      });
    }
    const [entries, forced] = await Promise.all([readStatus(this.git, WITH_IGNORED), this.#newlyForced()]);
    const tracked = new Set(forced);
    return [...entries.filter(({ path }) => !tracked.has(path)), ...forced.map((path) => ({ code: " M", path }))];
  }

  async #take(): Promise<Snapshot> {
    const { git } = this;
    const at = Date.now();
    const entries = await this.#scan();
    const capped = !this.#repository;
    if (capped && entries.length > this.#limits.maxFolderFiles) throw this.#refusal();
    const { keep, drop, leftOut, bytes } = await this.#sort(entries);
    if (capped && bytes > this.#limits.maxFolderBytes) throw this.#refusal();
    if (keep.length + drop.length === 0) {
      const tree = await git.optional(["rev-parse", "--quiet", "--verify", "HEAD^{tree}"]);
      if (tree) return { tree, at, leftOut };
    }
    const update = async (paths: string[], ...flags: string[]): Promise<unknown> =>
      paths.length > 0 && git.run(["update-index", ...flags, "-z", "--stdin"], { input: nulSeparated(paths) });
    await update(drop, "--force-remove");
    await update(keep, "--add", "--remove", "--replace");
    // Every blob has just been written or was there before, and looking each one up again costs more than the rest.
    const tree = await git.text(["write-tree", "--missing-ok"]);
    // With HEAD equal to the index, the next status lists only what changes from here on.
    await git.run(["update-ref", "HEAD", await git.text(["commit-tree", "--no-gpg-sign", "-m", "checkpoint", tree])]);
    return { tree, at, leftOut };
  }

  async take(): Promise<Snapshot> {
    await this.prepare();
    return this.#take().catch((error: GitError) => {
      this.#forced = undefined;
      // Git gives up on a file that shrinks or vanishes as it is read.
      if (error.code === "failed") return this.#take();
      throw error;
    });
  }
}

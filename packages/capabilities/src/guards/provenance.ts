import type { Stats } from "node:fs";
import { lstat, readdir, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** File times come from a coarser clock than `Date.now()`. */
const CLOCK_LAG_MS = 12;
const MAX_ENTRIES = 50_000;
const MAX_WATCHED = 500;

const statOf = (path: string): Promise<Stats | undefined> => lstat(path).catch(() => undefined);

/** The entry that `rm` would unlink: links are followed up to the last name, and through it after a slash. */
async function entryAt(path: string): Promise<string | undefined> {
  if (/[\\/]\.{0,2}$/.test(path)) return realpath(path).catch(() => undefined);
  return realpath(dirname(path)).then(
    (folder) => join(folder, basename(path)),
    () => undefined,
  );
}

/**
 * Which files the agent made. One is the agent's if a call named it, or a folder above it, while it was missing, and
 * if it was born during a call. The second test catches a file that was moved there, or put there by the user.
 */
export class Provenance {
  readonly #created = new Set<string>();
  readonly #calls: { from: number; to: number }[] = [];

  /** Call before a tool runs, with the absolute paths that it names, and call the result when it has ended. */
  async watch(named: string[]): Promise<() => Promise<void>> {
    const from = Date.now();
    const missing = new Set<string>();
    const look = async (path: string): Promise<void> => {
      if (missing.has(path) || path === dirname(path) || (await statOf(path))) return;
      missing.add(path);
      await look(dirname(path));
    };
    await Promise.all(named.slice(0, MAX_WATCHED).map(look));
    return () => this.#record(missing, from);
  }

  /** The first file at or under this path that the agent is not known to have made, if there is one. */
  async foreignAt(path: string): Promise<string | undefined> {
    const entry = await entryAt(path);
    if (!entry || !(await statOf(entry))) return undefined;
    if (!this.#isUnderCreated(entry)) return entry;
    const queue = [entry];
    for (const each of queue) {
      const stats = await statOf(each);
      if (!stats) continue;
      const born = stats.birthtimeMs;
      if (queue.length > MAX_ENTRIES || !this.#calls.some(({ from, to }) => born >= from && born <= to)) return each;
      const names = stats.isDirectory() ? await readdir(each).catch(() => undefined) : [];
      if (!names) return each;
      for (const name of names) queue.push(join(each, name));
    }
    return undefined;
  }

  #isUnderCreated(path: string): boolean {
    return this.#created.has(path) || (path !== dirname(path) && this.#isUnderCreated(dirname(path)));
  }

  async #record(missing: Set<string>, from: number): Promise<void> {
    this.#calls.push({ from: from - CLOCK_LAG_MS, to: Date.now() + 1 });
    for (const path of missing) {
      const entry = (await statOf(path)) && (await entryAt(path));
      if (entry) this.#created.add(entry);
    }
  }
}

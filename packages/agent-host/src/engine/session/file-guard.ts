import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { SessionManager } from "@earendil-works/pi-coding-agent";

function countLines(path: string, start: number, end: number): number {
  const buffer = Buffer.allocUnsafe(Math.min(end - start, 1024 * 1024));
  const file = openSync(path, "r");
  let count = 0;
  for (let position = start; position < end; position += buffer.length) {
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, Math.min(buffer.length, end - position), position));
    for (let lf = chunk.indexOf(10); lf !== -1; lf = chunk.indexOf(10, lf + 1)) count++;
  }
  closeSync(file);
  return count;
}

function startsWithHeader(path: string): boolean {
  const buffer = Buffer.alloc(256);
  const file = openSync(path, "r");
  const start = buffer.toString("utf8", 0, readSync(file, buffer));
  closeSync(file);
  // pi writes `type` first, so an entry's own type shows at once.
  return !/^\{"type":"(?!session")/.test(start);
}

/**
 * Tells a session manager's own appends from anyone else's, since a plain `pi` takes no claim.
 * Synchronous, as pi's writes are, so none of ours can fall between the two counts it compares.
 */
export class FileGuard {
  readonly #path: string;
  readonly #manager: SessionManager;
  #inode: number | undefined;
  #size: number;
  #ownLines: number;

  constructor(path: string, manager: SessionManager) {
    this.#path = path;
    this.#manager = manager;
    const stats = statSync(path, { throwIfNoEntry: false });
    this.#inode = stats?.ino;
    this.#size = stats?.size ?? 0;
    this.#ownLines = stats ? this.#linesInManager() : 0;
  }

  /** As of the last check. */
  get size(): number {
    return this.#size;
  }

  /** What happened to the file since the last check. `beheaded`: it was removed, and an append made it anew. */
  check(): "nothing" | "ours" | "foreign" | "deleted" | "beheaded" {
    const stats = statSync(this.#path, { throwIfNoEntry: false });
    if (!stats) return this.#inode === undefined ? "nothing" : "deleted";
    const replaced = stats.ino !== (this.#inode ?? stats.ino) || stats.size < this.#size;
    if (!replaced && stats.size === this.#size) return "nothing";
    const ours =
      !replaced && countLines(this.#path, this.#size, stats.size) === this.#linesInManager() - this.#ownLines;
    if (!startsWithHeader(this.#path)) return "beheaded";
    this.#inode = stats.ino;
    this.#size = stats.size;
    this.#ownLines = this.#linesInManager();
    return ours ? "ours" : "foreign";
  }

  #linesInManager(): number {
    return this.#manager.getEntryCount() + 1;
  }
}

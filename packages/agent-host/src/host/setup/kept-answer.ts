import { hash } from "node:crypto";
import { readFileSync, unwatchFile, watchFile } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { messageOf } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import type { Loaded } from "../../protocol/models.ts";
import { replaced } from "../../protocol/setup-table.ts";

const CACHE_VERSION = 2;
const POLL_MS = 1000;

/** pi makes some files empty just by reading them, so a missing one counts as empty. */
function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "{}";
  }
}

const stampOf = (files: string[]): string => hash("sha256", JSON.stringify(files.map(textOf)));

/** By polling, which also follows links, and files whose folders do not exist yet. */
export function watchFiles(files: string[], signal: AbortSignal, onChange: () => void): void {
  if (signal.aborted) return;
  let known = stampOf(files);
  function compare(): void {
    const before = known;
    known = stampOf(files);
    if (known !== before && !signal.aborted) onChange();
  }
  for (const file of files) {
    watchFile(file, { interval: POLL_MS, persistent: false }, compare);
    signal.addEventListener("abort", () => unwatchFile(file, compare));
  }
  // `watchFile` takes its first look later, on another thread, and reports no change from before that.
  setTimeout(compare, POLL_MS).unref();
}

export interface Question<T> {
  /** What the answer depends on. */
  files: string[];
  ask(): T | Promise<T>;
  /** For an answer that takes an engine. `key` is whatever else it depends on. */
  cache?: { file: string; key: unknown; isWorthShowing?(answer: T): boolean };
}

/** The answer to a question about pi's files. The last one shows, even from an earlier host, while the next is found. */
export class KeptAnswer<T extends object> extends Feed<Loaded<T>, Loaded<T>> {
  readonly question: Question<T>;
  #loaded: Promise<void> | undefined;
  #latest: Promise<void> = Promise.resolve();
  /** The state of the files when this host last asked. */
  #askedFor: string | undefined;

  constructor(question: Question<T>) {
    super(replaced(), { status: "loading" });
    this.question = question;
  }

  get isWanted(): boolean {
    return this.#loaded !== undefined;
  }

  /** Shows what is cached, and asks only if the files have changed since. */
  async load(): Promise<this> {
    this.#loaded ??= this.#readCache();
    await this.#loaded;
    return this;
  }

  /** Asks, unless it has since the files last changed. `isForced` is called when its turn comes. Never rejects. */
  refresh(isForced = (): boolean => false): Promise<void> {
    this.#latest = this.#latest.then(async () => {
      const stamp = stampOf(this.question.files);
      if (this.#askedFor === stamp && !isForced()) return;
      try {
        const answer = await this.question.ask();
        this.#askedFor = stamp;
        this.emit({ status: "ready", ...answer });
        await this.#writeCache(stamp, answer).catch(() => {});
      } catch (error) {
        this.#askedFor = undefined;
        this.emit({ status: "failed", message: messageOf(error) });
      }
    });
    return this.#latest;
  }

  /** Resolves once nothing is being written. */
  settled(): Promise<void> {
    return this.#latest;
  }

  get #key(): string {
    return hash("sha256", JSON.stringify([CACHE_VERSION, this.question.cache?.key]));
  }

  async #readCache(): Promise<void> {
    const { cache, files } = this.question;
    if (!cache) return this.refresh();
    const cached: { key?: string; stamp: string; answer: T } | undefined = await readFile(cache.file, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    const shown = cached?.key === this.#key && cache.isWorthShowing?.(cached.answer) !== false ? cached : undefined;
    if (shown && this.state.status === "loading") this.emit({ status: "ready", ...shown.answer });
    if (shown?.stamp !== stampOf(files)) void this.refresh();
  }

  async #writeCache(stamp: string, answer: T): Promise<void> {
    const { cache } = this.question;
    if (!cache) return;
    await mkdir(dirname(cache.file), { recursive: true });
    await writeFileAtomic(cache.file, JSON.stringify({ key: this.#key, stamp, answer }), { mode: 0o600 });
  }
}

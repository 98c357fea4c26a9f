import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { IndexProgress } from "../entries/reports.ts";
import type { FileState } from "../listing/files.ts";
import { type ContentQuery, openContents, runQuery, staleContents } from "./contents.ts";
import { type CacheDatabase, isCorruption } from "./database.ts";
import { IndexWorker } from "./index-worker.ts";

const FILE_NAME = "contents-v1.db";

export interface QueryOptions {
  /** In a long-lived process the event loop matters more than the time a thread takes to start. */
  offThread: boolean;
  /** Answer from what is indexed by then. By default the answer waits for the whole index. */
  waitMs?: number;
}

/** Keeps the index of sessions' contents current, in a worker thread, and asks it questions. */
export class ContentIndex {
  onProgress: ((progress: IndexProgress) => void) | undefined;
  readonly #worker = new IndexWorker();
  readonly #path: string;
  readonly #temporaryFolder: string | undefined;
  readonly #reader: CacheDatabase;
  #update: Promise<void> = Promise.resolve();
  #queued: { files: FileState[] } | undefined;
  /** What the last update covered. A file's state is a new object whenever it changes. */
  #covered: { files: FileState[]; inode: number | undefined } | undefined;
  #closed = false;

  constructor(cacheFolder: string) {
    try {
      mkdirSync(cacheFolder, { recursive: true, mode: 0o700 });
      accessSync(cacheFolder, constants.W_OK);
    } catch {
      this.#temporaryFolder = mkdtempSync(join(tmpdir(), "pi-workbench-index-"));
    }
    this.#path = join(this.#temporaryFolder ?? cacheFolder, FILE_NAME);
    this.#reader = openContents(this.#path);
  }

  /** One update runs at a time, and all that arrive meanwhile share the next. */
  update(files: FileState[]): Promise<void> {
    const covered = this.#covered;
    const same = covered?.files.length === files.length && covered.files.every((file, index) => file === files[index]);
    if (same && covered.inode === this.#inode()) return Promise.resolve();
    if (this.#queued) this.#queued.files = files;
    else {
      const queued = { files };
      this.#queued = queued;
      this.#update = this.#update
        .catch(() => {})
        .then(async () => {
          this.#queued = undefined;
          if (this.#closed) return;
          const states = queued.files.map(({ path, size, mtimeMs, ino }) => ({ path, size, mtimeMs, ino }));
          await this.#worker.call("update", { database: this.#path, files: states }, (progress) =>
            this.onProgress?.(progress),
          );
          this.#covered = { files: queued.files, inode: this.#inode() };
        });
    }
    return this.#update;
  }

  async query(files: FileState[], query: ContentQuery, options: QueryOptions): Promise<unknown> {
    try {
      return await this.#ask(files, query, options);
    } catch (error) {
      if (!isCorruption(error)) throw error;
      this.#reader.close();
      this.#covered = undefined;
      await this.#worker.call("discard", this.#path);
      return this.#ask(files, query, options);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker.stop();
    this.#reader.close();
    if (this.#temporaryFolder) rmSync(this.#temporaryFolder, { recursive: true, force: true });
  }

  #inode(): number | undefined {
    return statSync(this.#path, { throwIfNoEntry: false })?.ino;
  }

  #isCurrent(files: FileState[]): boolean {
    if (!existsSync(this.#path)) return false;
    const { changed, removed } = staleContents(this.#reader, files);
    return changed.length + removed.length === 0;
  }

  async #ask(files: FileState[], query: ContentQuery, { offThread, waitMs }: QueryOptions): Promise<unknown> {
    if (!offThread && this.#isCurrent(files)) return runQuery(this.#reader, query);
    const updated = this.update(files);
    await (waitMs === undefined
      ? updated
      : Promise.race([updated, new Promise((resolve) => setTimeout(resolve, waitMs).unref())]));
    return this.#worker.call("query", { database: this.#path, query });
  }
}

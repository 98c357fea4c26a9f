import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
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
    const states = files.map(({ path, size, mtimeMs, ino }) => ({ path, size, mtimeMs, ino }));
    if (this.#queued) this.#queued.files = states;
    else {
      const queued = { files: states };
      this.#queued = queued;
      this.#update = this.#update
        .catch(() => {})
        .then(async () => {
          this.#queued = undefined;
          if (!this.#closed)
            await this.#worker.call("update", { database: this.#path, files: queued.files }, (progress) =>
              this.onProgress?.(progress),
            );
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

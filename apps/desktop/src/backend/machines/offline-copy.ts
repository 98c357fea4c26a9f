import { hash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";

const MAX_BYTES = 200 * 1024 * 1024;

/** The last answers of one machine, to read while it is offline. It is a cache: what fails here is only missed. */
export class OfflineCopy {
  readonly #folder: string;
  readonly #maxBytes: number;
  #sincePruning = 0;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(agentDir: string, machineId: string, maxBytes = MAX_BYTES) {
    this.#maxBytes = maxBytes;
    this.#folder = join(agentDir, "workbench", "cache", "machines", machineId);
    this.#inOrder(() => this.#prune());
  }

  keep(key: string, value: unknown): void {
    this.#inOrder(async () => {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      const bytes = Buffer.from(JSON.stringify(value));
      await writeFileAtomic(this.#path(key), bytes, { fsync: false, mode: 0o600 });
      this.#sincePruning += bytes.length;
      if (this.#sincePruning > this.#maxBytes / 10) await this.#prune();
    });
  }

  /** Says that what is kept under `key` was still true just now. */
  confirm(key: string): void {
    const now = new Date();
    this.#inOrder(() => utimes(this.#path(key), now, now));
  }

  async read(key: string): Promise<{ value: unknown; time: number } | undefined> {
    await this.settled();
    const path = this.#path(key);
    return Promise.all([readFile(path, "utf8"), stat(path)])
      .then(([text, { mtimeMs }]) => ({ value: JSON.parse(text), time: mtimeMs }))
      .catch(() => undefined);
  }

  settled(): Promise<unknown> {
    return this.#writing;
  }

  remove(): void {
    this.#inOrder(() => rm(this.#folder, { recursive: true, force: true }));
  }

  #path(key: string): string {
    return join(this.#folder, `${hash("sha256", key).slice(0, 32)}.json`);
  }

  #inOrder(work: () => Promise<unknown>): void {
    this.#writing = this.#writing.then(work).catch(() => {});
  }

  async #prune(): Promise<void> {
    this.#sincePruning = 0;
    const paths = (await readdir(this.#folder)).map((name) => join(this.#folder, name));
    const files = await Promise.all(paths.map(async (path) => ({ path, ...(await stat(path)) })));
    let total = 0;
    for (const { path, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      total += size;
      if (total > this.#maxBytes) await rm(path);
    }
  }
}

import { createHash } from "node:crypto";
import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { SessionView } from "../sessions/session-view.ts";

const SAVE_AFTER_MS = 2000;

/** Keeps what a session's extensions last published, so that it shows without an engine. Losing it loses nothing. */
export class PublishedCache {
  readonly #view: SessionView;
  readonly #folder: string;
  #timer: NodeJS.Timeout | undefined;
  #saved: object | undefined;

  constructor(view: SessionView, agentDir: string) {
    this.#view = view;
    this.#folder = join(agentDir, "workbench", "cache", "published-1");
  }

  async restore(): Promise<void> {
    const file = this.#file();
    if (!file) return;
    const published = await readFile(file, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    this.#saved = published;
    if (published) this.#view.emit({ type: "set", fields: { published } });
  }

  saveSoon(): void {
    this.#timer ??= setTimeout(() => void this.save(), SAVE_AFTER_MS).unref();
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { published } = this.#view.state;
    const isEmpty = Object.keys(published).length === 0;
    const file = this.#file();
    if (!file || published === this.#saved || (isEmpty && !this.#saved)) return;
    this.#saved = published;
    const write = async (): Promise<void> => {
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await writeFileAtomic(file, JSON.stringify(published), { mode: 0o600, fsync: false });
    };
    await (isEmpty ? rm(file, { force: true }) : write()).catch(() => {});
  }

  #file(): string | undefined {
    const { path } = this.#view.state;
    return path === null ? undefined : join(this.#folder, `${createHash("sha256").update(path).digest("hex")}.json`);
  }
}

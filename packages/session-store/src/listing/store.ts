import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { SessionSummary } from "../entries/types.ts";
import { idInFileName } from "../reading/header.ts";
import { FolderWatch } from "./folder-watch.ts";
import { type LocationOptions, SessionLocations } from "./locations.ts";
import { summarize } from "./summarize.ts";

export type StoreOptions = LocationOptions;

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

async function filesIn(folders: Iterable<string>): Promise<string[]> {
  const lists = [...new Set(folders)].map(async (folder) =>
    (await namesIn(folder)).filter((name) => name.endsWith(".jsonl")).map((name) => join(folder, name)),
  );
  return (await Promise.all(lists)).flat();
}

export class SessionStore {
  readonly locations: SessionLocations;
  readonly #stops = new Set<() => void>();
  readonly #projects = new Set<string>();
  readonly #summaries = new Map<string, { stamp: string; summary: Promise<SessionSummary | undefined> }>();

  constructor(options: StoreOptions) {
    this.locations = new SessionLocations(options);
  }

  /** Also looks wherever this project's own settings put its sessions. */
  addProject(cwd: string): void {
    this.#projects.add(cwd);
  }

  /** Newest first. */
  async list({ limit }: { limit?: number } = {}): Promise<SessionSummary[]> {
    const found = new Map<string, SessionSummary>();
    const collect = async (paths: string[]): Promise<void> => {
      for (const path of paths) {
        const summary = found.get(path) ?? (await this.#summary(path));
        if (summary) found.set(path, summary);
      }
    };
    await collect(await this.#files());
    for (const { cwd } of found.values()) if (cwd) this.#projects.add(cwd);
    await collect(await filesIn(this.#projectFolders()));
    return [...found.values()].sort((a, b) => b.modified.localeCompare(a.modified)).slice(0, limit);
  }

  /** The session with this id or path. Of several with one id, the one whose file pi named after it. */
  async find(idOrPath: string): Promise<SessionSummary | undefined> {
    for (const path of await this.#files()) {
      if (path !== idOrPath && idInFileName(path) !== idOrPath) continue;
      const summary = await this.#summary(path);
      if (summary?.id === idOrPath || summary?.path === idOrPath) return summary;
    }
    return (await this.list()).find(({ id, path }) => id === idOrPath || path === idOrPath);
  }

  /** Reports the whole list now and after every change on disk. Returns the function that stops it. */
  watch(listener: (sessions: SessionSummary[]) => void): () => void {
    let timer: NodeJS.Timeout | undefined;
    const report = async (): Promise<void> => {
      timer = undefined;
      const folders = await this.#folders();
      if (this.#stops.has(stop)) watch.set([this.locations.root, ...folders]);
      const sessions = await this.list();
      if (this.#stops.has(stop)) listener(sessions);
    };
    const watch = new FolderWatch(() => {
      timer ??= setTimeout(report, 100);
    });
    const stop = (): void => {
      this.#stops.delete(stop);
      clearTimeout(timer);
      watch.set([]);
    };
    this.#stops.add(stop);
    void report();
    return stop;
  }

  async close(): Promise<void> {
    for (const stop of this.#stops) stop();
    this.#summaries.clear();
  }

  #projectFolders(): string[] {
    return [...this.#projects].map((cwd) => this.locations.folderFor(cwd));
  }

  async #files(): Promise<string[]> {
    return filesIn(await this.#folders());
  }

  async #folders(): Promise<string[]> {
    const { root } = this.locations;
    const perProject = (await namesIn(root)).map((name) => join(root, name));
    return [...perProject, ...this.locations.sharedFolders(), ...this.#projectFolders()];
  }

  async #summary(path: string): Promise<SessionSummary | undefined> {
    const stats = await stat(path).catch(() => undefined);
    const stamp = `${stats?.size}:${stats?.mtimeMs}`;
    let cached = this.#summaries.get(path);
    if (cached?.stamp !== stamp) {
      cached = { stamp, summary: summarize(path).catch(() => undefined) };
      this.#summaries.set(path, cached);
    }
    return cached.summary;
  }
}

export async function openSessionStore(options: StoreOptions = {}): Promise<SessionStore> {
  return new SessionStore(options);
}

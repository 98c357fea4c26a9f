import { basename, join } from "node:path";
import type { SessionRef } from "../changing/copies.ts";
import { Marks } from "../changing/marks.ts";
import type { IndexProgress } from "../entries/reports.ts";
import type { SessionSummary } from "../entries/types.ts";
import { idInFileName } from "../reading/header.ts";
import { SessionFile } from "../reading/session-file.ts";
import {
  type FileState,
  fileState,
  isSessionPath,
  isUnchanged,
  newestFirst,
  pacer,
  pathsIn,
  sessionFilesIn,
} from "./files.ts";
import type { SessionLocations } from "./locations.ts";
import { modifiedTime, type TalliedFile, timeAtEnd } from "./tally.ts";
import { TallyCache } from "./tally-cache.ts";
import { tallyFiles } from "./tally-files.ts";

export interface ListChange {
  updated: SessionSummary[];
  removedPaths: string[];
}

/** Not the whole path, so that the mark follows a session that is relocated. */
export const markKey = (id: string, path: string): string => `${id}/${basename(path)}`;

/** Every session's summary, brought up to date by reading only what has changed. */
export class Listing {
  readonly locations: SessionLocations;
  /** Each key is a flag, a slash, and a session's `markKey`. */
  readonly flags: Marks;
  onChange: ((change: ListChange) => void) | undefined;
  onProgress: ((progress: IndexProgress) => void) | undefined;
  readonly projects: Marks;
  readonly #cache: TallyCache;
  readonly #closed = new AbortController();
  #loaded: Promise<Map<string, TalliedFile>> | undefined;
  #sweep: Promise<unknown> = Promise.resolve();

  constructor(locations: SessionLocations, cacheFolder: string) {
    this.locations = locations;
    this.flags = new Marks(locations.agentDir, "flags");
    this.projects = new Marks(locations.agentDir, "projects");
    this.#cache = new TallyCache(join(cacheFolder, "list-v1.db"));
  }

  /** Remembered only if its settings keep its sessions where nothing else would lead to them. */
  async addProject(cwd: string): Promise<void> {
    if (this.locations.customFolders([cwd]).length > this.locations.customFolders([]).length)
      await this.projects.set(cwd, true);
  }

  async folders(): Promise<string[]> {
    const projects = this.projects.read();
    for (const { tally } of (await this.known()).values()) if (tally?.cwd) projects.add(tally.cwd);
    return [...new Set([...pathsIn(this.locations.root), ...this.locations.customFolders(projects)])];
  }

  /** As of the last look at the disk. */
  known(): Promise<Map<string, TalliedFile>> {
    this.#loaded ??= this.#cache.load();
    return this.#loaded;
  }

  async list(limit?: number): Promise<SessionSummary[]> {
    return this.sorted(limit === undefined ? await this.sweep() : await this.#newest(limit), limit);
  }

  sorted(files: TalliedFile[], limit?: number): SessionSummary[] {
    const sessions = files
      .filter(({ tally }) => tally)
      .sort((a, b) => modifiedTime(b) - modifiedTime(a) || (a.path < b.path ? 1 : -1));
    return this.summaries(sessions.slice(0, limit));
  }

  summaries(files: TalliedFile[]): SessionSummary[] {
    const marks = this.flags.read();
    return files.flatMap((file) => {
      const { path, tally } = file;
      if (!tally) return [];
      const { id, cwd, name, firstMessage, messageCount, parentSession } = tally;
      const has = (flag: string): boolean => marks.size > 0 && marks.has(`${flag}/${markKey(id, path)}`);
      return {
        id,
        path,
        cwd,
        name,
        firstMessage,
        messageCount,
        modified: new Date(modifiedTime(file)).toISOString(),
        parentSession,
        archived: has("archived"),
        pinned: has("pinned"),
      };
    });
  }

  /** Looks at every file. One sweep runs at a time. */
  sweep(): Promise<TalliedFile[]> {
    const result = this.#sweep.then(async () => {
      const known = await this.known();
      const unseen = new Set(known.keys());
      const visited = new Set<string>();
      // Reading a session can reveal a project whose settings name another folder.
      for (let readSome = true; readSome; ) {
        const folders = (await this.folders()).filter((folder) => !visited.has(folder));
        const files = await sessionFilesIn(folders);
        for (const folder of folders) visited.add(folder);
        for (const { path } of files) unseen.delete(path);
        readSome = await this.#read(files, true);
      }
      await this.#forget([...unseen]);
      return [...known.values()];
    });
    this.#sweep = result.catch(() => {});
    return result;
  }

  /** Looks at these files only, and reports them even if they have not changed. */
  async refresh(paths: string[]): Promise<void> {
    const states = paths.map(fileState);
    await this.#forget(paths.filter((_, index) => !states[index]));
    const files = states.filter((state) => state !== undefined);
    const known = await this.known();
    const unchanged = files.flatMap((file) =>
      isUnchanged(file, known.get(file.path)) ? (known.get(file.path) ?? []) : [],
    );
    await this.#read(files);
    if (unchanged.length > 0) this.onChange?.({ updated: this.summaries(unchanged), removedPaths: [] });
  }

  /** Of several files with one id, the one that pi named after it. Reads headers only, unless it must list. */
  async find(idOrPath: string): Promise<SessionRef | undefined> {
    const confirm = async (paths: string[]): Promise<SessionRef | undefined> => {
      for (const path of paths) {
        await using file = await SessionFile.open(path).catch((error: unknown) =>
          path === idOrPath ? Promise.reject(error) : undefined,
        );
        if (file && (path === idOrPath || file.header.id === idOrPath))
          return { id: file.header.id, cwd: file.header.cwd, path };
      }
      return undefined;
    };
    const isNamed = (path: string): boolean =>
      path === idOrPath || (path.includes(idOrPath) && isSessionPath(path) && idInFileName(path) === idOrPath);
    const withId = (files: Iterable<TalliedFile>): string[] =>
      [...files].filter(({ tally }) => tally?.id === idOrPath).map(({ path }) => path);
    const known = await this.known();
    return (
      (await confirm([...known.keys()].filter((path) => isNamed(path) && fileState(path)))) ??
      (await confirm((await this.folders()).flatMap(pathsIn).filter(isNamed))) ??
      (await confirm(withId(known.values()))) ??
      confirm(withId(await this.sweep()))
    );
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#sweep;
    this.#cache.close();
  }

  /**
   * Reads only the files that can be among the newest. No message is later than its file's mtime, and where
   * copying has reset those, the message at the end of a file stands for it.
   */
  async #newest(limit: number): Promise<TalliedFile[]> {
    const known = await this.known();
    const folders = await this.folders();
    const files = newestFirst(await sessionFilesIn(folders));
    const current = (): TalliedFile[] =>
      files.flatMap((file) => (isUnchanged(file, known.get(file.path)) ? (known.get(file.path) ?? []) : []));
    const threshold = (): number =>
      current()
        .filter(({ tally }) => tally)
        .map(modifiedTime)
        .sort((a, b) => b - a)[limit - 1] ?? 0;
    await this.#read(files.slice(0, limit));

    const pace = pacer();
    let candidates: { file: FileState; bound: number }[] = [];
    let toBeat = threshold();
    for (const file of files) {
      if (file.mtimeMs < toBeat) break;
      if (
        !isUnchanged(file, known.get(file.path)) &&
        candidates.push({ file, bound: timeAtEnd(file) ?? file.mtimeMs }) % 100 === 0
      )
        await pace();
    }
    candidates.sort((a, b) => b.bound - a.bound);
    for (let step = limit; candidates.length > 0 && step > 0; step *= 2) {
      await this.#read(
        candidates
          .splice(0, step)
          .filter(({ bound }) => bound >= toBeat)
          .map(({ file }) => file),
      );
      toBeat = threshold();
      candidates = candidates.filter(({ bound }) => bound >= toBeat);
    }
    // By what is known now, a file that grew while it was read counts too.
    const read = files.flatMap(({ path }) => known.get(path) ?? []);
    return (await this.folders()).length > folders.length ? this.#newest(limit) : read;
  }

  /** Resolves to whether any of them had changed. */
  async #read(files: FileState[], withProgress = false): Promise<boolean> {
    const known = await this.known();
    const jobs = newestFirst(files.filter((file) => !isUnchanged(file, known.get(file.path)))).map((file) => ({
      file,
      previous: known.get(file.path),
    }));
    let done = 0;
    await tallyFiles(
      jobs,
      (batch, results) => {
        // Another call may have read the same file later than this one did.
        const fresh = results.filter((result, index): result is TalliedFile => {
          const latest = result && known.get(result.path);
          return (
            result !== undefined && (latest === batch[index]?.previous || result.mtimeMs >= (latest?.mtimeMs ?? 0))
          );
        });
        for (const file of fresh) known.set(file.path, file);
        if (this.#closed.signal.aborted) return;
        this.#cache.save(fresh, []);
        this.onChange?.({
          updated: this.summaries(fresh),
          removedPaths: fresh.filter(({ tally }) => !tally).map(({ path }) => path),
        });
        done += batch.length;
        if (withProgress) this.onProgress?.({ stage: "list", done, total: jobs.length });
      },
      this.#closed.signal,
    );
    return jobs.length > 0;
  }

  async #forget(paths: string[]): Promise<void> {
    const known = await this.known();
    const removedPaths = paths.filter((path) => known.delete(path));
    if (removedPaths.length === 0 || this.#closed.signal.aborted) return;
    this.#cache.save([], removedPaths);
    this.onChange?.({ updated: [], removedPaths });
  }
}

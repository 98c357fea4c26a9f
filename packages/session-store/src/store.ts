import { join } from "node:path";
import { type Lock, SessionChanges } from "./changing/changes.ts";
import type { SessionRef } from "./changing/copies.ts";
import type { IndexProgress, SearchFilters, SearchHit, UsageReport } from "./entries/reports.ts";
import type { SessionSummary } from "./entries/types.ts";
import { ContentIndex } from "./indexing/content-index.ts";
import type { ContentQuery } from "./indexing/contents.ts";
import type { FileState } from "./listing/files.ts";
import { ListWatch } from "./listing/list-watch.ts";
import { type ListChange, Listing } from "./listing/listing.ts";
import { type LocationOptions, SessionLocations } from "./listing/locations.ts";
import type { UsageFilters } from "./usage/report.ts";

export interface StoreOptions extends LocationOptions {
  /** Called for each file that a change is about to alter. */
  lock?: Lock;
  onProgress?(progress: IndexProgress): void;
}

export interface WaitOption {
  /** While a first index is being built, answer after this long from the part that is done. Default: wait for all. */
  waitMs?: number;
}

export interface SearchOptions extends SearchFilters, WaitOption {
  /** Default: 50. */
  limit?: number;
}

/** All of one agent folder's sessions. */
export class SessionStore extends SessionChanges implements AsyncDisposable {
  readonly locations: SessionLocations;
  readonly #listing: Listing;
  readonly #cacheFolder: string;
  readonly #onProgress: StoreOptions["onProgress"];
  readonly #listeners = new Set<(change: ListChange) => void>();
  #contents: ContentIndex | undefined;
  #watch: ListWatch | undefined;

  constructor(options: StoreOptions) {
    const locations = new SessionLocations(options);
    const cacheFolder = join(locations.agentDir, "workbench", "cache");
    const listing = new Listing(locations, cacheFolder);
    super(listing, options.lock);
    this.locations = locations;
    this.#listing = listing;
    this.#cacheFolder = cacheFolder;
    this.#onProgress = options.onProgress;
    listing.onProgress = options.onProgress;
  }

  /** Newest first. With a limit, only as many files are read as it takes to be sure of those. */
  list({ limit }: { limit?: number } = {}): Promise<SessionSummary[]> {
    return this.#listing.list(limit);
  }

  /** By a whole id, or by path. */
  find(idOrPath: string): Promise<SessionRef | undefined> {
    return this.#listing.find(idOrPath);
  }

  /** Also looks, from now on, wherever this project's own settings put its sessions. */
  addProject(cwd: string): Promise<void> {
    return this.#listing.addProject(cwd);
  }

  async search(text: string, { limit = 50, waitMs, ...filters }: SearchOptions = {}): Promise<SearchHit[]> {
    return (await this.#query(
      { kind: "search", text, limit: Math.min(Math.floor(limit), 2 ** 31), ...filters },
      waitMs,
    )) as SearchHit[];
  }

  async usage({ waitMs, ...filters }: UsageFilters & WaitOption = {}): Promise<UsageReport> {
    return (await this.#query({ kind: "usage", ...filters }, waitMs)) as UsageReport;
  }

  /** Brings the index for search and usage up to date now, rather than at the first question. */
  async index(): Promise<void> {
    await this.#contentIndex().update(await this.#files());
  }

  /** Reports every change to the list until `signal` aborts. Resolves to the whole list, once it is current. */
  async watch(listener: (change: ListChange) => void, signal?: AbortSignal): Promise<SessionSummary[]> {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#stopWatching();
    });
    this.#listing.onChange = (change) => {
      for (const each of this.#listeners) each(change);
    };
    this.#watch ??= new ListWatch(this.#listing);
    await this.#watch.flush();
    return this.#listing.sorted([...(await this.#listing.known()).values()]);
  }

  async close(): Promise<void> {
    this.#stopWatching();
    await Promise.all([this.#listing.close(), this.#contents?.close()]);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #stopWatching(): void {
    this.#watch?.stop();
    this.#watch = undefined;
    this.#listing.onChange = undefined;
  }

  async #files(): Promise<FileState[]> {
    if (!this.#watch) return this.#listing.sweep();
    await this.#watch.flush();
    return [...(await this.#listing.known()).values()];
  }

  #contentIndex(): ContentIndex {
    this.#contents ??= new ContentIndex(this.#cacheFolder);
    this.#contents.onProgress = this.#onProgress;
    return this.#contents;
  }

  async #query(query: ContentQuery, waitMs: number | undefined): Promise<unknown> {
    const files = await this.#files();
    return this.#contentIndex().query(files, query, { offThread: this.#watch !== undefined, waitMs });
  }
}

export async function openSessionStore(options: StoreOptions = {}): Promise<SessionStore> {
  return new SessionStore(options);
}

import { isSessionPath } from "./files.ts";
import { FolderWatch } from "./folder-watch.ts";
import type { Listing } from "./listing.ts";

const GATHER_MS = 30;

/** Turns the file system's events into refreshes of a listing: of one file where possible, or else of all. */
export class ListWatch {
  readonly #listing: Listing;
  readonly #folders = new FolderWatch((path) => this.#noticed(path));
  readonly #changed = new Set<string>();
  #sweepIsDue = true;
  #flagsChanged = false;
  #timer: NodeJS.Timeout | undefined;
  #work: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(listing: Listing) {
    this.#listing = listing;
  }

  /** Resolves once everything noticed so far is in the listing. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#work = this.#work.catch(() => {}).then(() => this.#catchUp());
    return this.#work;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.#folders.set([]);
  }

  #noticed(path: string | undefined): void {
    const { flags } = this.#listing;
    if (path?.startsWith(flags.folder)) this.#flagsChanged = true;
    else if (path !== undefined && isSessionPath(path)) this.#changed.add(path);
    else if (!path?.includes(".jsonl.")) this.#sweepIsDue = true;
    this.#timer ??= setTimeout(() => this.flush().catch(() => {}), GATHER_MS);
  }

  async #watchFolders(): Promise<void> {
    const { locations, flags, projects } = this.#listing;
    const folders = await this.#listing.folders();
    if (!this.#stopped) this.#folders.set([locations.root, flags.folder, projects.folder, ...folders]);
  }

  async #catchUp(): Promise<void> {
    if (this.#stopped) return;
    const listing = this.#listing;
    const changed = [...this.#changed];
    this.#changed.clear();
    if (this.#sweepIsDue) {
      this.#sweepIsDue = false;
      // Before, so that nothing falls between the look and the watch; after, for folders that the look revealed.
      await this.#watchFolders();
      await listing.sweep();
      await this.#watchFolders();
    } else if (changed.length > 0) await listing.refresh(changed);
    if (!this.#flagsChanged) return;
    this.#flagsChanged = false;
    listing.onChange?.({ updated: listing.summaries([...(await listing.known()).values()]), removedPaths: [] });
  }
}

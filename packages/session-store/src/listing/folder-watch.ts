import { existsSync, type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Watches a changing set of folders, including ones that don't exist yet. */
export class FolderWatch {
  readonly #onChange: (path?: string) => void;
  readonly #watchers = new Map<string, FSWatcher>();

  /** `path` is the file that changed, where the system names one. */
  constructor(onChange: (path?: string) => void) {
    this.#onChange = onChange;
  }

  set(folders: Iterable<string>): void {
    // A missing folder is awaited at its nearest existing ancestor, by the name of the next step down.
    const wanted = new Map<string, { folder: string; awaited?: string }>();
    for (let folder of folders) {
      let awaited: string | undefined;
      for (; !existsSync(folder) && dirname(folder) !== folder; folder = dirname(folder)) awaited = basename(folder);
      // By inode too: a watch does not follow a folder that is deleted and made again.
      wanted.set(`${folder}\0${awaited ?? ""}\0${statSync(folder, { throwIfNoEntry: false })?.ino}`, {
        folder,
        awaited,
      });
    }
    for (const [key, watcher] of this.#watchers) {
      if (wanted.has(key)) continue;
      watcher.close();
      this.#watchers.delete(key);
    }
    for (const [key, { folder, awaited }] of wanted) {
      if (this.#watchers.has(key)) continue;
      try {
        const watcher = watch(folder, (_event, name) => {
          if (!awaited || name === awaited) this.#onChange(name && !awaited ? join(folder, name) : undefined);
        });
        this.#watchers.set(
          key,
          watcher.on("error", () => this.#onChange()),
        );
      } catch {
        // Unreadable, or the system is out of watches. The folder is still listed, and tried again next time.
      }
    }
  }
}

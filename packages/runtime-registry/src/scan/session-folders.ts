import { statSync } from "node:fs";
import { join } from "node:path";
import { attempt, namesIn } from "../paths.ts";

/** A folder's time is coarse, so one that changed this recently may change again without showing it. */
const SETTLED_MS = 50;

/** pi's session folders, each listed again only when it has changed. */
export class SessionFolders {
  readonly #root: string;
  readonly #folderFor: ((cwd: string) => string) | undefined;
  /** Folders outside the root, as pi's `sessionDir` setting makes them. */
  readonly others = new Set<string>();
  readonly #listed = new Map<string, { changed: number; sessions: string[]; leased: string[] }>();

  constructor(agentDir: string, folderFor: ((cwd: string) => string) | undefined) {
    this.#root = join(agentDir, "sessions");
    this.#folderFor = folderFor;
  }

  sessionsFor(cwd: string): string[] {
    const name = `--${cwd.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`;
    return this.#list(this.#folderFor?.(cwd) ?? join(this.#root, name)).sessions;
  }

  all(kind: "sessions" | "leased"): string[] {
    const folders = namesIn(this.#root).map((name) => join(this.#root, name));
    return [...new Set([...folders, ...this.others])].flatMap((folder) => this.#list(folder)[kind]);
  }

  #list(folder: string): { sessions: string[]; leased: string[] } {
    const changed = attempt(() => statSync(folder, { throwIfNoEntry: false }))?.mtimeMs ?? 0;
    const known = this.#listed.get(folder);
    if (known?.changed === changed) return known;
    const names = namesIn(folder);
    const ending = (end: string): string[] =>
      names.filter((name) => name.endsWith(end)).map((name) => join(folder, name));
    const leased = ending(".jsonl.lease").map((path) => path.slice(0, -".lease".length));
    const listing = { changed, sessions: ending(".jsonl"), leased };
    if (Date.now() - changed > SETTLED_MS) this.#listed.set(folder, listing);
    return listing;
  }
}

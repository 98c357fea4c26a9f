import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

const fileName = (key: string): string => createHash("sha256").update(key).digest("hex").slice(0, 32);

/** A set of strings on disk, one small file each, so that two processes can change it without a lock. */
export class Marks {
  readonly folder: string;
  /** By file name. A file's content follows from its name, so it is read once. */
  #keys = new Map<string, string>();

  constructor(agentDir: string, name: string) {
    this.folder = join(agentDir, "workbench", "marks-v1", name);
  }

  read(): Set<string> {
    const keys = new Map<string, string>();
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      try {
        const key = this.#keys.get(name) ?? readFileSync(join(this.folder, name), "utf8");
        if (this.#keys.has(name) || fileName(key) === name) keys.set(name, key);
      } catch {
        // Removed by another process since the folder was listed.
      }
    }
    this.#keys = keys;
    return new Set(keys.values());
  }

  async set(key: string, present: boolean): Promise<void> {
    const path = join(this.folder, fileName(key));
    if (!present) return rm(path, { force: true });
    await mkdir(this.folder, { recursive: true });
    await writeFile(path, key);
  }
}

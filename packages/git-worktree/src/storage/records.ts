import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { GitError, ifMissing } from "../errors.ts";

const VERSION = 1;

/** A folder with one JSON file for each record, so that a damaged one costs no other. */
export class Records<T extends { id: string }> {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  #file(id: string): string {
    if (!/^[\w-]+$/.test(id)) throw new GitError("invalid", `"${id}" is not an id.`);
    return join(this.folder, `${id}.json`);
  }

  async write(record: T): Promise<void> {
    const text = JSON.stringify({ version: VERSION, record });
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(this.#file(record.id), text);
  }

  async read(id: string): Promise<T | undefined> {
    const file = this.#file(id);
    const text = await readFile(file, "utf8").catch(ifMissing);
    if (text === undefined) return undefined;
    try {
      const { version, record } = JSON.parse(text) as { version: number; record: T };
      if (version !== VERSION || record.id !== id) throw new Error("its format is not known");
      return record;
    } catch (error) {
      throw new GitError("unreadable", `${file} cannot be read: ${(error as Error).message}`);
    }
  }

  /** Unreadable files are left as they are, and named in `problems`. */
  async all(wanted: (id: string) => boolean = () => true): Promise<{ records: T[]; problems: string[] }> {
    const names = (await readdir(this.folder).catch(ifMissing)) ?? [];
    const records: T[] = [];
    const problems: string[] = [];
    for (const id of names.flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []).filter(wanted)) {
      await this.read(id).then(
        (record) => record && records.push(record),
        (error: Error) => problems.push(error.message),
      );
    }
    return { records, problems };
  }

  delete(id: string): Promise<void> {
    return rm(this.#file(id), { force: true });
  }
}

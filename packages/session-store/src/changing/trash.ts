import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { TrashedSession } from "../entries/reports.ts";
import { SessionError } from "../errors.ts";
import { SessionFile } from "../reading/session-file.ts";
import { moveFile } from "./write.ts";

export interface TrashRecord extends TrashedSession {
  version: 1;
  /** Its own parent, to which its children were handed. */
  parent: string | null;
  children: string[];
}

/** One folder per deleted session: the file, and a record that is written before the file is moved. */
export class Trash {
  readonly #folder: string;

  constructor(agentDir: string) {
    this.#folder = join(agentDir, "workbench", "trash");
  }

  async put(details: Pick<TrashRecord, "path" | "title" | "parent" | "children">): Promise<TrashRecord> {
    const record: TrashRecord = { version: 1, trashId: randomUUID(), deleted: new Date().toISOString(), ...details };
    await mkdir(join(this.#folder, record.trashId), { recursive: true, mode: 0o700 });
    await writeFile(join(this.#folder, record.trashId, "record.json"), JSON.stringify(record), { flush: true });
    await moveFile(record.path, this.#file(record.trashId));
    return record;
  }

  /** Most recently deleted first. */
  async list(): Promise<TrashRecord[]> {
    const records: TrashRecord[] = [];
    for (const trashId of await readdir(this.#folder).catch(() => [])) {
      const record = await this.get(trashId).catch(() => undefined);
      if (record) records.push(record);
    }
    return records.sort((a, b) => b.deleted.localeCompare(a.deleted));
  }

  async get(trashId: string): Promise<TrashRecord> {
    if (!/^[\w-]+$/.test(trashId) || !existsSync(this.#file(trashId)))
      throw new SessionError("not_found", "That session is not in the trash.");
    return JSON.parse(await readFile(join(this.#folder, trashId, "record.json"), "utf8"));
  }

  async takeOut({ trashId, path }: TrashRecord): Promise<void> {
    await moveFile(this.#file(trashId), path);
    await rm(join(this.#folder, trashId), { recursive: true });
  }

  /** Its subagents' transcripts go too, unless it had forks, or another session has its id: they show the same ones. */
  async purge(trashId: string, liveIds: string[]): Promise<void> {
    const { children } = await this.get(trashId);
    const id = await this.#idOf(trashId);
    if (id && children.length === 0 && !liveIds.includes(id))
      await rm(join(this.#folder, "..", "subagents", id.replace(/[^\w-]/g, "_")), { recursive: true, force: true });
    await rm(join(this.#folder, trashId), { recursive: true });
  }

  /** A damaged file can still be purged. */
  async #idOf(trashId: string): Promise<string | undefined> {
    await using file = await SessionFile.open(this.#file(trashId)).catch(() => undefined);
    return file?.header.id;
  }

  #file(trashId: string): string {
    return join(this.#folder, trashId, "session.jsonl");
  }
}

import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { TrashedSession } from "../entries/reports.ts";
import type { SessionSummary } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import { SessionFile } from "../reading/session-file.ts";
import { removeDelegatedWork } from "./delegated-work.ts";
import { moveFile } from "./write.ts";

export interface TrashRecord extends TrashedSession {
  version: 1;
  /** Its own parent, to which its children were handed. */
  parent: string | null;
  children: string[];
  /** Its parent, and theirs: it may show their subagents and workflow runs. */
  ancestors?: string[];
}

/** One folder per deleted session: the file, and a record that is written before the file is moved. */
export class Trash {
  readonly #agentDir: string;
  readonly #folder: string;

  constructor(agentDir: string) {
    this.#agentDir = agentDir;
    this.#folder = join(agentDir, "workbench", "trash");
  }

  async put(details: Pick<TrashRecord, "path" | "title" | "parent" | "children" | "ancestors">): Promise<TrashRecord> {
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

  /** Its subagents' transcripts and its workflow runs go too, unless another session shows them. */
  async purge(trashId: string, live: SessionSummary[]): Promise<void> {
    const record = await this.get(trashId);
    const id = await this.#idOf(trashId);
    if (id && !(await this.#hasForkOrCopy(record, id, live))) await removeDelegatedWork(this.#agentDir, id);
    await rm(join(this.#folder, trashId), { recursive: true });
  }

  /** One in the trash counts, since it can be restored. */
  async #hasForkOrCopy({ trashId, path, children }: TrashRecord, id: string, live: SessionSummary[]): Promise<boolean> {
    if (children.length > 0 || live.some((other) => other.id === id || other.parentSession === path)) return true;
    for (const other of await this.list()) {
      if (other.trashId === trashId) continue;
      if (other.ancestors?.includes(path) || (await this.#idOf(other.trashId)) === id) return true;
    }
    return false;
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

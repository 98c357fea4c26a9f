import { hash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { draft, emptyDraft, emptyQueue, isBlank } from "../../protocol/composer.ts";
import { choice } from "../../protocol/engine-table.ts";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import type { SessionIdentity } from "../sessions/session-view.ts";

const VERSION = 1;

const sending = draft.extend({ clientId: z.string(), since: z.number(), queued: z.boolean() });
const schema = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  cwd: z.string(),
  path: z.string().nullable(),
  saved: z.number(),
  draft: draft.extend({ text: z.string(), updated: z.number(), origin: z.string() }),
  queue: z.object({ revision: z.int(), paused: z.boolean(), items: z.array(draft.extend({ id: z.string() })) }),
  /** Received, and not known to be in the session's file. */
  sending: z.array(sending),
  /** The latest client ids that were accepted. */
  taken: z.array(z.string()),
  prompted: z.boolean(),
  unread: z.boolean(),
  /** For a session with no file to record it in. */
  choice,
});

export type Sending = z.infer<typeof sending>;
export type ComposerRecord = z.infer<typeof schema>;

export interface StoredRecord {
  name: string;
  record: ComposerRecord;
}

export const holdsWords = ({ draft, queue, sending }: ComposerRecord): boolean =>
  !isBlank(draft) || queue.items.length + sending.length > 0;

const prefixOf = (id: string): string => hash("sha256", id).slice(0, 24);

/** One small file per session. Synchronous, so that what a call was told is saved is on disk, in order. */
export class ComposerRecords {
  readonly #agentDir: string;
  readonly #folder: string;
  /** Files that were kept aside and not yet reported, by the prefix of their session. */
  readonly #problems = new Map<string, string>();

  constructor(agentDir: string) {
    this.#agentDir = agentDir;
    this.#folder = join(agentDir, "workbench", "composer");
  }

  /** Whether some file could not be read, so that what it refers to is unknown. */
  get hasUnreadable(): boolean {
    return this.#names().some((name) => name.includes(".unreadable-"));
  }

  *all(prefix = ""): Generator<StoredRecord> {
    for (const name of this.#names()) {
      const record = name.startsWith(prefix) && name.endsWith(".json") && this.#read(name);
      if (record) yield { name, record };
    }
  }

  withId(id: string): StoredRecord[] {
    return [...this.all(prefixOf(id))];
  }

  /** A record follows its session to a new path, but two files with one id each have their own. */
  open({ id, cwd, path }: SessionIdentity): StoredRecord & { problem?: string } {
    const stored = this.withId(id);
    const found =
      stored.find(({ record }) => record.path === path) ??
      stored.find(({ record }) => !record.path || !existsSync(record.path));
    const blank = {
      draft: emptyDraft,
      queue: emptyQueue,
      sending: [],
      taken: [],
      prompted: false,
      unread: false,
      choice: {},
    };
    const problem = this.#problems.get(prefixOf(id));
    this.#problems.delete(prefixOf(id));
    return {
      name: found?.name ?? `${prefixOf(id)}-${crypto.randomUUID().slice(0, 8)}.json`,
      record: { version: VERSION, saved: 0, ...blank, ...found?.record, id, cwd, path },
      problem,
    };
  }

  write(name: string, record: ComposerRecord): void {
    if (!holdsWords(record) && !record.unread && record.taken.length === 0) {
      this.remove(name);
      return;
    }
    const path = join(this.#folder, name);
    try {
      // A recursive mkdir on a read-only disk says only that the folder does not exist.
      if (existsSync(this.#agentDir)) accessSync(this.#agentDir, constants.W_OK);
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(path, JSON.stringify({ ...record, saved: Date.now() }), { mode: 0o600, fsync: false });
    } catch (error) {
      throw new ProtocolError("failed", `Your words could not be saved in ${this.#agentDir}: ${messageOf(error)}`);
    }
  }

  remove(name: string): void {
    rmSync(join(this.#folder, name), { force: true });
  }

  /** For a session that is gone for good. */
  removeAt(path: string): void {
    for (const { name, record } of this.all()) if (record.path === path) this.remove(name);
  }

  #names(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder) : [];
  }

  #read(name: string): ComposerRecord | undefined {
    const path = join(this.#folder, name);
    try {
      return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))));
    } catch (error) {
      if (!existsSync(path)) return undefined;
      const aside = `${path}.unreadable-${Date.now()}`;
      renameSync(path, aside);
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      this.#problems.set(
        name.split("-", 1)[0] ?? "",
        `This session's draft and queue could not be read (${cause}). The file is kept as ${aside}.`,
      );
      return undefined;
    }
  }
}

import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";

export interface StoreProblem {
  path: string;
  message: string;
}

export interface StoreOptions {
  agentDir: string;
  /** Told of a file that could not be read or saved. Default: a process warning. */
  onProblem?(problem: StoreProblem): void;
}

const VERSION = 1;
const RECORD_NAME = /^[0-9a-f-]+\.json$/;

export const warn = ({ message }: StoreProblem): void => process.emitWarning(message);
export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);

function ifMissing<T>(fallback: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === "ENOENT") return fallback;
    throw error;
  };
}

/** One file per record: processes then need no lock, and none can undo another's change. Nothing is cached. */
export class RecordFolder<T extends object> {
  readonly #folder: string;
  readonly #schema: z.ZodType<T>;
  readonly #report: (problem: StoreProblem) => void;

  constructor(name: string, schema: z.ZodType<T>, { agentDir, onProblem = warn }: StoreOptions) {
    this.#folder = join(agentDir, "workbench", name);
    this.#schema = schema;
    this.#report = onProblem;
  }

  #path(id: string): string {
    if (!RECORD_NAME.test(`${id}.json`)) throw new Error(`"${id}" is not a valid id.`);
    return join(this.#folder, `${id}.json`);
  }

  async ids(): Promise<string[]> {
    const names = await readdir(this.#folder).catch(ifMissing([]));
    return names.filter((name) => RECORD_NAME.test(name)).map((name) => name.slice(0, -".json".length));
  }

  async read(id: string): Promise<T | undefined> {
    const path = this.#path(id);
    const bytes = await readFile(path).catch(ifMissing(undefined));
    if (!bytes) return undefined;
    try {
      const record = JSON.parse(new TextDecoder().decode(bytes));
      if (record?.version !== VERSION) throw new Error(`its version is ${record?.version}, not ${VERSION}`);
      return this.#schema.parse(record);
    } catch (error) {
      await this.#keepAside(path, error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
      return undefined;
    }
  }

  async #keepAside(path: string, cause: string): Promise<void> {
    const aside = `${path}.unreadable-${randomUUID().slice(0, 8)}`;
    const moved = await rename(path, aside).then(() => true, ifMissing(false));
    if (moved) this.#report({ path: aside, message: `${path} could not be read (${cause}). It is kept as ${aside}.` });
  }

  /** Leaves a record that is already there as it is. */
  async add(id: string, record: T): Promise<void> {
    if (await this.read(id)) return;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(this.#path(id), `${JSON.stringify({ version: VERSION, ...record }, null, 2)}\n`, {
      mode: 0o600,
    });
  }

  async remove(id: string): Promise<void> {
    if (await this.read(id)) await rm(this.#path(id), { force: true });
  }
}

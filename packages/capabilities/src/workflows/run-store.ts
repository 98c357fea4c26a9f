import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { messageOf } from "../frame/text.ts";
import { writeJson } from "../store/write-json.ts";
import { type CallInfo, hasResult, type RunInfo } from "../types/agents.ts";
import { Ledger, type LedgerCall, readLedger } from "./ledger.ts";

const VERSION = 1;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;

export interface StoredRun {
  info: RunInfo;
  /** The id of the session that started it. The run goes when that is purged from the trash. */
  session: string;
  script: string;
  args: unknown;
  seed: number;
  maxCost: number | null;
  log: string;
  /** What the script returned, as text. */
  result?: string;
}

export interface CallResult {
  text: string;
  data?: unknown;
}

export function totalsOf(calls: CallInfo[]): Pick<RunInfo, "cost" | "tokens" | "calls" | "finished" | "replayed"> {
  const totals = { cost: 0, tokens: 0, calls: calls.length, finished: 0, replayed: 0 };
  for (const { cost, tokens, status } of calls) {
    totals.cost += cost;
    totals.tokens += tokens;
    if (status === "replayed") totals.replayed++;
    if (hasResult(status)) totals.finished++;
  }
  return totals;
}

function checked(name: string): string {
  if (!NAME.test(name)) throw new Error(`"${name}" is not a valid name. Use up to 64 letters, digits, - and _.`);
  return name;
}

/** Runs and saved scripts, under `workbench/workflows`. */
export class RunStore {
  readonly #runs: string;
  readonly #saved: string;

  constructor(agentDir: string) {
    this.#runs = join(agentDir, "workbench", "workflows", "runs");
    this.#saved = join(agentDir, "workbench", "workflows", "saved");
  }

  path(id: string, ...within: string[]): string {
    return join(this.#runs, checked(id), ...within);
  }

  async create(run: StoredRun): Promise<Ledger> {
    await mkdir(this.path(run.info.id, "results"), { recursive: true, mode: 0o700 });
    const ledger = await Ledger.create(this.path(run.info.id, "ledger.jsonl"));
    await this.write(run);
    return ledger;
  }

  write(run: StoredRun): Promise<void> {
    return writeJson(this.path(run.info.id, "run.json"), { version: VERSION, ...run });
  }

  read(id: string): StoredRun {
    const path = this.path(id, "run.json");
    if (!existsSync(path)) throw new Error(`There is no workflow run "${id}".`);
    try {
      const { version, ...run } = JSON.parse(readFileSync(path, "utf8"));
      if (version !== VERSION) throw new Error(`its version is ${version}, not ${VERSION}`);
      return run;
    } catch (error) {
      throw new Error(`${path} could not be read (${messageOf(error)}).`);
    }
  }

  /** The run that this one resumed, if that is still here. */
  sourceOf(id: string): string | undefined {
    const source = this.read(id).info.resumedFrom;
    return source && existsSync(this.path(source, "run.json")) ? source : undefined;
  }

  calls(id: string): Promise<LedgerCall[]> {
    return readLedger(this.path(id, "ledger.jsonl"));
  }

  /** It counts only once the ledger says so, and so need not be atomic. */
  writeResult(id: string, index: number, result: CallResult): Promise<void> {
    return writeFile(this.path(id, "results", `${index}.json`), JSON.stringify(result), { flush: true, mode: 0o600 });
  }

  async readResult(id: string, index: number): Promise<CallResult> {
    return JSON.parse(await readFile(this.path(id, "results", `${index}.json`), "utf8"));
  }

  savedNames(): string[] {
    const files = existsSync(this.#saved) ? readdirSync(this.#saved) : [];
    return files.filter((file) => file.endsWith(".js")).map((file) => basename(file, ".js"));
  }

  readSaved(name: string): string {
    const names = this.savedNames();
    if (!names.includes(name))
      throw new Error(`No workflow is saved as "${name}". Saved: ${names.join(", ") || "none"}.`);
    return new TextDecoder().decode(readFileSync(join(this.#saved, `${name}.js`)));
  }

  /** The user may have edited the file, so another script never replaces it. */
  async save(name: string, script: string): Promise<void> {
    const path = join(this.#saved, `${checked(name)}.js`);
    if (existsSync(path) && this.readSaved(name) === script) return;
    if (existsSync(path))
      throw new Error(`Another script is saved as "${name}". Choose another name, or edit ${path}.`);
    await mkdir(this.#saved, { recursive: true, mode: 0o700 });
    await writeFile(path, script, { flag: "wx", flush: true });
  }
}

import { type FileHandle, open, readFile } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { type CallInfo, isUnderWay } from "../types/agents.ts";

/** What a call that only read must still be true of, for its result to be used again. */
export interface Proof {
  /** Of the execution. A replay keeps it. */
  id: string;
  fingerprint: string;
  /** When it began. Nothing that it could have read may have changed since. */
  since: number;
  /** The paths that it named to pi's reading tools. */
  paths: string[];
  /** It used other tools too, or a glob, which may have read ignored files or git's history. */
  broad: boolean;
}

export type LedgerCall = CallInfo & { proof?: Proof };

/** Each line adds to what earlier lines said of its call. */
export type LedgerLine = Partial<LedgerCall> & { index: number };

/** A run's append-only record. Lines that arrive together share one write and one sync. */
export class Ledger {
  readonly #file: FileHandle;
  #lines = "";
  #next: Promise<void> | undefined;
  #last: Promise<void> = Promise.resolve();

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async create(path: string): Promise<Ledger> {
    return new Ledger(await open(path, "ax", 0o600));
  }

  /** Resolves once the line is on disk. After one failure, all later lines fail too. */
  append(line: LedgerLine): Promise<void> {
    this.#lines += `${JSON.stringify({ ...line, at: Date.now() })}\n`;
    this.#next ??= this.#last.then(async () => {
      await setImmediate();
      const lines = this.#lines;
      this.#lines = "";
      this.#next = undefined;
      await this.#file.appendFile(lines);
      await this.#file.datasync();
    });
    this.#last = this.#next;
    return this.#next;
  }

  async close(): Promise<void> {
    await this.#last.finally(() => this.#file.close());
  }
}

function parseLine(text: string): LedgerLine | undefined {
  try {
    const line = JSON.parse(text);
    return Number.isInteger(line.index) ? line : undefined;
  } catch {
    return undefined;
  }
}

/** For a run that has ended. A call with no end on record is uncertain, and so is one whose last line was torn. */
export async function readLedger(path: string): Promise<LedgerCall[]> {
  const calls = new Map<number, LedgerCall>();
  for (const text of (await readFile(path, "utf8")).split("\n")) {
    const line = parseLine(text);
    if (!line) continue;
    const blank: LedgerCall = {
      index: line.index,
      label: "",
      phase: "",
      status: "intent",
      inputs: [],
      cost: 0,
      tokens: 0,
    };
    calls.set(line.index, { ...(calls.get(line.index) ?? blank), ...line });
  }
  return [...calls.values()].map((call) => (isUnderWay(call.status) ? { ...call, status: "uncertain" } : call));
}

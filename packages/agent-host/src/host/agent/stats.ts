import { stat } from "node:fs/promises";
import { openSession, type Usage } from "@pi-workbench/session-store";
import type { SessionStats } from "../../protocol/agent.ts";
import { valuesWith, wholeLines } from "./raw-lines.ts";

const REMEMBERED_FILES = 100;

interface Totals {
  inode: number;
  /** How much of the file they cover. */
  size: number;
  tokens: number;
  cost: number;
}

const amount = (value: unknown): number => (Number.isFinite(value) ? Number(value) : 0);
const tokensOf = ({ input, output, cacheRead, cacheWrite }: Usage): number =>
  amount(input) + amount(output) + amount(cacheRead) + amount(cacheWrite);

async function addNewLines(path: string, earlier: Totals | undefined): Promise<Totals> {
  const { ino, size } = await stat(path);
  const totals =
    earlier?.inode === ino && earlier.size <= size ? { ...earlier } : { inode: ino, size: 0, tokens: 0, cost: 0 };
  for await (const lines of wholeLines(path, totals.size)) {
    totals.size += lines.length;
    for (const value of valuesWith(lines, '"usage"')) {
      const entry: { usage?: Usage; message?: { usage?: Usage } } = Object(value);
      const usage = entry.usage ?? entry.message?.usage;
      totals.tokens += usage ? tokensOf(usage) : 0;
      totals.cost += amount(usage?.cost?.total);
    }
  }
  return totals;
}

/** As the last whole reply reported it. */
async function contextTokens(path: string): Promise<number | null> {
  await using session = await openSession(path);
  for await (const { entry } of session.walk()) {
    if (entry.type === "compaction") break;
    if (entry.type !== "message" || entry.message.role !== "assistant") continue;
    const { usage, stopReason } = entry.message;
    const tokens = usage && (usage.totalTokens || tokensOf(usage));
    if (tokens && stopReason !== "aborted" && stopReason !== "error") return tokens;
  }
  return null;
}

/** Reads each byte of a session once, however often it is asked. */
export class UsageTotals {
  readonly #byPath = new Map<string, Promise<Totals | undefined>>();

  async of(path: string | null): Promise<Omit<SessionStats, "contextWindow">> {
    if (path === null) return { contextTokens: null, tokens: 0, cost: 0 };
    const totals = Promise.resolve(this.#byPath.get(path)).then((earlier) => addNewLines(path, earlier));
    this.#byPath.delete(path);
    this.#byPath.set(
      path,
      totals.catch(() => undefined),
    );
    const [oldest = ""] = this.#byPath.keys();
    if (this.#byPath.size > REMEMBERED_FILES) this.#byPath.delete(oldest);
    const [{ tokens, cost }, context] = await Promise.all([totals, contextTokens(path)]);
    return { contextTokens: context, tokens, cost };
  }
}

import { openMemory } from "@pi-workbench/capabilities/store";
import { openSessionStore } from "@pi-workbench/session-store";
import { createSandbox } from "../../../test-support/sandbox.ts";
import type { Corpus } from "../corpus/corpus.ts";
import { Random, wordAt } from "../corpus/random.ts";
import { median, type Row } from "../table.ts";

const NOTES = 100_000;
const RESULTS = 10;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Each query is put to both in turn, for as many results. */
export async function recallRows(corpus: Corpus, runs: number): Promise<Row[]> {
  const sandbox = createSandbox();
  const random = new Random(8);
  const memory = await openMemory({ agentDir: sandbox.agentDir, cwd: sandbox.project });
  await memory.remember(
    Array.from({ length: NOTES }, (_, i) => `${random.prose(60 + random.below(240))} n${i}`),
    "agent",
  );
  const store = await openSessionStore({ agentDir: corpus.agentDir });
  await store.watch(() => {});
  await store.search("warm");
  await memory.recall("warm");

  const words = (count: number): string => Array.from({ length: count }, () => random.word()).join(" ");
  const queries: Record<string, () => string> = {
    "a rare word": () => wordAt(20_000 + random.below(20_000)),
    "a common word": () => wordAt(16 + random.below(20)),
    "two Chinese characters": () => ["修复", "索引", "性能", "配置"][random.below(4)] ?? "",
    "three words": () => words(3),
    "a prompt of 30 words": () => words(30),
  };
  const rows: Row[] = [];
  for (const [name, query] of Object.entries(queries)) {
    const ours: number[] = [];
    const peer: number[] = [];
    for (const text of Array.from({ length: runs * 10 }, query)) {
      ours.push(await timed(() => memory.recall(text, RESULTS)));
      peer.push(await timed(() => store.search(text, { limit: RESULTS })));
    }
    rows.push({ name: `Recall ${name}`, ours: median(ours), peer: median(peer), unit: "ms", ratioGoal: 1 });
  }
  await store.close();
  sandbox.remove();
  return rows;
}

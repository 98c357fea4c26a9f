import type { Corpus } from "../corpus/corpus.ts";
import { printTable } from "../table.ts";
import { floodRows } from "./flood.ts";
import { recallRows } from "./recall.ts";

export async function workSuite(corpus: Corpus, runs: number): Promise<void> {
  printTable("A process that floods its log", "", await floodRows([100, 500]));
  printTable("Recall from 100,000 notes", "Session search", await recallRows(corpus, runs));
}

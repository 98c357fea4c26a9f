import type { Corpus } from "../corpus/corpus.ts";
import { printTable } from "../table.ts";
import { subagentRows } from "./subagents.ts";
import { workflowRows } from "./workflows.ts";

export async function subagentsSuite(_corpus: Corpus, runs: number): Promise<void> {
  printTable("Start-up and subagents", "A spawned pi", await subagentRows(runs));
}

export async function workflowsSuite(): Promise<void> {
  printTable("Workflows", "Against", await workflowRows());
}

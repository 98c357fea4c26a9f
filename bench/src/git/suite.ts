import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Corpus } from "../corpus/corpus.ts";
import { printTable } from "../table.ts";
import { libraryRows } from "./library.ts";
import { buildRepository } from "./repository.ts";
import { windowRows } from "./window.ts";

const FILES = 50_000;

export async function gitSuite(corpus: Corpus, runs: number): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pi-workbench-bench-git-")));
  const repo = join(folder, "repo");
  try {
    buildRepository(repo, FILES);
    const rows = [...(await libraryRows(folder, repo, runs)), ...(await windowRows(corpus, repo))];
    printTable(`In a repository of ${FILES.toLocaleString("en")} files`, "What is in brackets", rows);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

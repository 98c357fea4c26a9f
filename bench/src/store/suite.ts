import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Corpus, removeIndex } from "../corpus/corpus.ts";
import { wordAt } from "../corpus/random.ts";
import { median, printTable, type Row } from "../table.ts";

interface Measure {
  ms: number;
  megabytes: number;
  length: number;
}

export const bin = join(import.meta.dirname, "../../../bin/pi-workbench.mjs");

export function storeSuite(corpus: Corpus, runs: number): void {
  const node = (args: string[]): string =>
    execFileSync(process.execPath, args, { env: corpus.env, encoding: "utf8", maxBuffer: 2 ** 30 });
  let peakMegabytes = 0;

  function measure(args: string[], { times = runs, before = (): void => {} } = {}): Measure {
    const all = Array.from({ length: times }, (): Measure => {
      before();
      return JSON.parse(node([join(import.meta.dirname, "case.ts"), ...args]));
    });
    const megabytes = Math.max(...all.map((run) => run.megabytes));
    if (args[0] === "ours" && args[1] !== "tree") peakMegabytes = Math.max(peakMegabytes, megabytes);
    if (all.some(({ length }) => length === 0)) throw new Error(`${args.join(" ")} found nothing.`);
    return { ms: median(all.map(({ ms }) => ms)), megabytes, length: all[0]?.length ?? 0 };
  }

  function command(...args: string[]): Row {
    const times = Array.from({ length: runs }, () => {
      const started = performance.now();
      node([bin, ...args]);
      return performance.now() - started;
    });
    return {
      name: `\`pi-workbench ${args.join(" ").replace(corpus.large.path, "50MB")}\`, whole process`,
      ours: median(times),
      unit: "ms",
    };
  }

  const cold = { before: () => removeIndex(corpus) };
  const slow = { times: Math.min(runs, 3) };
  const rare = wordAt(30_000);
  const sdkList = measure(["sdk", "list"], slow);
  const sdkSearch = measure(["sdk", "search", rare], slow).ms;
  const sdkTail = measure(["sdk", "tail", corpus.large.path]).ms;
  const row = (name: string, { ms }: Measure, peer?: number, ratioGoal?: number): Row => ({
    name,
    ours: ms,
    peer,
    ratioGoal,
    unit: "ms",
  });

  const newest = measure(["ours", "newest"], cold);
  const all = measure(["ours", "list"], cold);
  if (all.length !== sdkList.length)
    throw new Error(`The SDK lists ${sdkList.length} sessions, and we list ${all.length}.`);
  const tail = measure(["ours", "tail", corpus.large.path]);
  const rows = [
    row("List all, no index yet", all, sdkList.ms, 6),
    row("Newest 50, no index yet", newest, sdkList.ms, 50),
    row("List all, new process, index present", measure(["ours", "list"]), sdkList.ms, 100),
    row("Last 50 entries of 50 MB, no index", tail, sdkTail, 30),
    { ...row("Last 50 entries of 1 GB, no index", measure(["ours", "tail", corpus.huge.path])), limit: tail.ms * 2 },
    row("Whole tree of 50 MB", measure(["ours", "tree", corpus.large.path]), sdkTail),
    row("First search, building both indexes", measure(["ours", "search", rare], { ...cold, times: 1 }), sdkSearch),
    row("Search, index present, store open", measure(["ours", "typed", rare]), sdkSearch, 200),
    row("… for the commonest word", measure(["ours", "typed", wordAt(0)]), sdkSearch, 200),
    row("… for two Chinese characters", measure(["ours", "typed", "修复"]), sdkSearch, 200),
    row("… in a new process, which checks every file first", measure(["ours", "search", rare]), sdkSearch),
    row("Usage report, new process", measure(["ours", "usage"])),
  ];
  const cache = join(corpus.agentDir, "workbench", "cache");
  const indexBytes = readdirSync(cache).reduce((sum, name) => sum + statSync(join(cache, name)).size, 0);
  printTable("Reading sessions", "pi's SDK", [
    ...rows,
    { name: "Index size, as a share of the corpus", ours: (indexBytes / corpus.bytes) * 100, unit: "%", limit: 15 },
    {
      name: "Peak memory while listing, indexing or searching",
      ours: peakMegabytes,
      peer: sdkList.megabytes,
      unit: "MB",
      limit: 200,
    },
    command("ls", "--json"),
    command("search", rare),
    command("doctor", corpus.large.path),
    command("export", corpus.large.path, "--format", "md"),
  ]);
}

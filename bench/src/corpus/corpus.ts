import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SessionLocations } from "@pi-workbench/session-store";
import { Random, wordAt } from "./random.ts";
import { type WrittenSession, writeSession } from "./session.ts";

export interface Corpus {
  home: string;
  agentDir: string;
  env: Record<string, string>;
  sessions: number;
  bytes: number;
  project: string;
  /** Recent sessions of about the median size. */
  median: WrittenSession[];
  large: WrittenSession;
  /** From all over the year. */
  scattered: WrittenSession[];
  /** Outside the agent folder, so that it is not listed. */
  huge: WrittenSession;
}

const GENERATOR_VERSION = 2;
const NEWEST = Date.parse("2026-06-01T12:00:00Z");
const YEAR_MS = 365 * 86_400_000;
const MEDIAN_BYTES = 120_000;

/** Made once for each size and seed, and kept in the temporary folder. */
export function corpusOf(sessions: number, seed: number): Corpus {
  const home = join(tmpdir(), `pi-workbench-bench-${GENERATOR_VERSION}-${sessions}-${seed}`);
  const manifest = join(home, "corpus.json");
  if (existsSync(manifest)) return JSON.parse(readFileSync(manifest, "utf8"));
  console.error(`Generating ${sessions} sessions in ${home}`);
  rmSync(home, { recursive: true, force: true });

  const agentDir = join(home, "agent");
  const locations = new SessionLocations({ agentDir, env: {} });
  const random = new Random(seed);
  const projects = Array.from({ length: Math.ceil(sessions / 40) }, (_, index) =>
    join(home, "projects", wordAt(2000 + index)),
  );
  for (const project of projects) mkdirSync(project, { recursive: true });
  const [project = home] = projects;
  const write = (
    cwd: string,
    bytes: number,
    end: number,
    name?: string,
    folder = locations.folderFor(cwd),
  ): WrittenSession => writeSession({ seed: random.below(2 ** 31), cwd, folder, bytes, end, name });

  const median = Array.from({ length: 6 }, (_, index) =>
    write(project, MEDIAN_BYTES, NEWEST - index * 60_000, `Median session ${index}`),
  );
  const large = write(project, 50_000_000, NEWEST - 600_000, "Large session");
  const others = Array.from({ length: sessions - median.length }, () =>
    write(
      projects[Math.floor(random.next() ** 2 * projects.length)] ?? project,
      Math.min(20_000_000, random.logNormal(MEDIAN_BYTES, 1.33)),
      NEWEST - 3_600_000 - random.below(YEAR_MS),
    ),
  );
  const huge = write(project, 1_000_000_000, NEWEST, undefined, join(home, "huge"));
  const bytes = [...median, large, ...others].reduce((sum, session) => sum + session.bytes, 0);
  const env = {
    PATH: process.env.PATH ?? "",
    HOME: home,
    TMUX_TMPDIR: home,
    PI_CODING_AGENT_DIR: agentDir,
    PI_OFFLINE: "1",
  };
  const corpus = {
    home,
    agentDir,
    env,
    sessions: sessions + 1,
    bytes,
    project,
    median,
    large,
    scattered: others.slice(0, 8),
    huge,
  };
  writeFileSync(manifest, JSON.stringify(corpus));
  return corpus;
}

export function removeIndex({ agentDir }: Corpus): void {
  rmSync(join(agentDir, "workbench"), { recursive: true, force: true });
}

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const WORDS = ["session", "panel", "index", "store", "render", "queue", "model", "search", "theme", "worker", "branch"];

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

export const pathOf = (i: number): string =>
  `packages/${WORDS[i % 11]}-${i % 50}/src/${WORDS[Math.floor(i / 550) % 11]}/${WORDS[i % 7]}-${WORDS[i % 5]}-${i}.ts`;

export const source = (seed: number, lines: number): string =>
  Array.from(
    { length: lines },
    (_, n) => `export const ${WORDS[(seed + n) % 11]}${n} = compute(${seed}, ${n});\n`,
  ).join("");

/** A packed repository of small source files, some eight to a folder. */
export function buildRepository(root: string, files: number): void {
  for (let i = 0; i < files; i++) {
    mkdirSync(dirname(join(root, pathOf(i))), { recursive: true });
    writeFileSync(join(root, pathOf(i)), source(i, 10 + (i % 60)));
  }
  git(root, "init", "--quiet", "--initial-branch=main");
  git(root, "add", "--all");
  git(root, "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", "commit", "-qm", "first");
  git(root, "repack", "-adq", "--window=0");
  git(root, "status");
}

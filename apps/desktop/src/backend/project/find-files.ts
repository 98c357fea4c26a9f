import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { rgPath } from "@vscode/ripgrep";
import fuzzysort from "fuzzysort";

type Prepared = ReturnType<typeof fuzzysort.prepare>;

const MAX_FILES = 200_000;
const MAX_OFFERS = 30;
const FRESH_MS = 5000;
const KEPT_MS = 60_000;

async function listFiles(cwd: string): Promise<Prepared[]> {
  const rg = spawn(
    rgPath,
    ["--no-config", "--files", "--hidden", "--no-require-git", "--glob=!.git", "--path-separator=/"],
    { cwd, stdio: ["ignore", "pipe", "ignore"], timeout: 10_000 },
  );
  rg.on("error", () => {});
  const files: Prepared[] = [];
  for await (const path of createInterface({ input: rg.stdout }))
    if (files.push(fuzzysort.prepare(path)) >= MAX_FILES) break;
  rg.kill();
  return files;
}

let last: { cwd: string; listed: number; files: Promise<Prepared[]>; expiry: NodeJS.Timeout } | undefined;

/** The project's files that best match, leaving out what .gitignore does. A bare `@` lists them afresh. */
export async function findFiles(cwd: string, query: string): Promise<string[]> {
  if (last?.cwd !== cwd || (query.length < 2 && Date.now() - last.listed > FRESH_MS)) {
    clearTimeout(last?.expiry);
    const expiry = setTimeout(() => {
      last = undefined;
    }, KEPT_MS).unref();
    last = { cwd, listed: Date.now(), files: listFiles(cwd), expiry };
  }
  const files = await last.files;
  const found = query
    ? fuzzysort.go(query, files, { limit: MAX_OFFERS })
    : files.slice(0, 5000).sort((a, b) => a.target.length - b.target.length);
  return found.slice(0, MAX_OFFERS).map(({ target }) => target);
}

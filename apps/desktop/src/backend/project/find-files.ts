import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { rgPath } from "@vscode/ripgrep";
import { pathMatcher } from "./path-matcher.ts";

type Matcher = ReturnType<typeof pathMatcher>;

const MAX_FILES = 200_000;
const FRESH_MS = 5000;
const KEPT_MS = 60_000;

async function listFiles(cwd: string): Promise<string[]> {
  const rg = spawn(
    rgPath,
    ["--no-config", "--files", "--hidden", "--no-require-git", "--glob=!.git", "--path-separator=/"],
    { cwd, stdio: ["ignore", "pipe", "ignore"], timeout: 10_000 },
  );
  rg.on("error", () => {});
  const files: string[] = [];
  for await (const path of createInterface({ input: rg.stdout })) if (files.push(path) >= MAX_FILES) break;
  rg.kill();
  return files;
}

let last: { cwd: string; listed: number; matcher: Promise<Matcher>; expiry: NodeJS.Timeout } | undefined;

/** The project's files that best match, leaving out what .gitignore does. A new `@` lists them afresh. */
export async function findFiles(cwd: string, query: string): Promise<string[]> {
  const known = last?.cwd === cwd ? last : undefined;
  if (known && (query.length > 1 || Date.now() - known.listed < FRESH_MS)) {
    known.expiry.refresh();
    return (await known.matcher)(query);
  }
  clearTimeout(last?.expiry);
  const expiry = setTimeout(() => {
    last = undefined;
  }, KEPT_MS).unref();
  const fresh = listFiles(cwd).then(pathMatcher);
  const current = { cwd, listed: Date.now(), matcher: known?.matcher ?? fresh, expiry };
  last = current;
  // The earlier list answers until the new one is ready.
  void fresh.then(() => {
    current.matcher = fresh;
  });
  return (await current.matcher)(query);
}

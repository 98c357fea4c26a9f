import { readdir } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { unproven } from "./unproven.ts";
import type { ShellWord } from "./words.ts";

/** An argument, with the paths that the shell may put in its place. */
export interface Argument {
  value: string;
  matches: string[];
}

const MAX_MATCHES = 20_000;
const WILDCARD = "\0";

/** Unlike `resolve`, this keeps `link/..` for the file system to follow. */
export const from = (folder: string, path: string): string => (isAbsolute(path) ? path : `${folder}/${path}`);

function fits(name: string, [first = "", ...rest]: string[]): boolean {
  if (!name.startsWith(first) || (name.startsWith(".") && first === "")) return false;
  let at = first.length;
  for (const piece of rest) {
    at = name.indexOf(piece, at);
    if (at < 0) return false;
  }
  return name.endsWith(rest.at(-1) ?? "");
}

/** Every wildcard counts as `*`, so this finds all that bash would, in any locale, and sometimes more. */
export async function matchGlob({ value, pieces }: ShellWord, folder: string): Promise<Argument> {
  if (!pieces) return { value, matches: [] };
  let paths = [""];
  for (const [index, segment] of pieces.join(WILDCARD).split("/").entries()) {
    const parents = index === 0 ? paths : paths.map((path) => `${path}/`);
    const parts = segment.split(WILDCARD);
    paths = [];
    for (const parent of parents) {
      // Before bash 5.2, `.*` matches `.` and `..` too.
      const listing = parts.length > 1 && [".", "..", ...(await readdir(from(folder, parent)).catch(() => []))];
      for (const name of listing ? listing.filter((name) => fits(name, parts)) : [segment]) paths.push(parent + name);
      if (paths.length > MAX_MATCHES) unproven(`${value} matches more than ${MAX_MATCHES} paths`);
    }
  }
  if (paths.some((path) => path.startsWith("-"))) unproven(`${value} matches a file named like an option`);
  if (paths.some((path) => path.includes("\uFFFD"))) unproven(`${value} matches a name that is not UTF-8`);
  return { value, matches: paths };
}

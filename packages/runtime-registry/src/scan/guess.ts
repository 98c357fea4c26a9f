import { statSync } from "node:fs";
import { attempt, parseSessionName } from "../paths.ts";
import type { ProcessInfo } from "../processes/probe.ts";

/** pi makes its first session within this long of starting. */
const START_UP_MS = 20_000;

/**
 * Pairs the unregistered pis of one folder with its sessions. `isOpen` says whether a file, last written at that time,
 * could be theirs.
 */
export function guessSessions(
  pis: ProcessInfo[],
  paths: string[],
  isOpen: (path: string, modified: number) => boolean,
): Map<ProcessInfo, string> {
  const earliest = Math.min(...pis.map(({ startedAt }) => startedAt));
  const files = paths
    .map((path) => ({ path, modified: attempt(() => statSync(path).mtimeMs) ?? 0, ...parseSessionName(path) }))
    .filter(({ path, modified }) => modified > earliest && isOpen(path, modified))
    .sort((a, b) => b.modified - a.modified);
  const guesses = new Map<ProcessInfo, string>();
  function assign(fits: (pi: ProcessInfo, file: (typeof files)[number]) => boolean): void {
    for (const pi of pis.toSorted((a, b) => b.startedAt - a.startedAt)) {
      const index = guesses.has(pi) ? -1 : files.findIndex((file) => fits(pi, file));
      for (const { path } of index === -1 ? [] : files.splice(index, 1)) guesses.set(pi, path);
    }
  }
  // A pi on its own may have moved on with /new, so for that one the latest write says more.
  if (pis.length > 1) assign(({ startedAt }, { created }) => created >= startedAt && created < startedAt + START_UP_MS);
  assign(({ startedAt }, { modified }) => modified > startedAt);
  return guesses;
}

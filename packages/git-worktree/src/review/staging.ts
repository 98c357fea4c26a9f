import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import { GitError } from "../errors.ts";
import { activeGit, PASSIVE } from "../git/repository.ts";
import { type Git, nulSeparated } from "../git/run.ts";
import { digestOf } from "../storage/digest.ts";
import type { Comparison, FilePair } from "../types/index.ts";
import { pathsOf, readPatch } from "./changes.ts";

/** A file, or one hunk of it, as the user saw it. */
export interface Selection extends FilePair {
  digest?: string | undefined;
  /** Counted from 0. It needs `digest`. */
  hunk?: number | undefined;
}

const FROM_INPUT = ["--pathspec-from-file=-", "--pathspec-file-nul"];
/** Filters stay on: without them, a file that one encrypts would be staged as plain text. */
const stagingGit = (root: string): Git =>
  activeGit(root).with({ config: PASSIVE.config, env: { GIT_LITERAL_PATHSPECS: "1" } });

/** Checks that the diff is still the one shown, and cuts out the hunk. A whole file needs no patch. */
async function patchFor(root: string, comparison: Comparison, selection: Selection): Promise<Buffer | undefined> {
  const { path, digest, hunk } = selection;
  if (digest === undefined && hunk === undefined) return undefined;
  const patch = await readPatch(root, comparison, selection);
  if (digestOf(patch) !== digest) throw new GitError("stale", `${path} has changed since its diff was shown.`);
  if (hunk === undefined) return undefined;
  // Latin-1 carries every byte through, whatever the file's encoding.
  const [header = "", ...hunks] = patch.toString("latin1").split(/(?<=\n)(?=@@ )/);
  if (!hunks[hunk]) throw new GitError("not_found", `${path} has no hunk ${hunk + 1}.`);
  if (/\n(new|deleted) file mode /.test(header)) return undefined;
  // Only the lines are meant, not a rename or a change of mode that comes with them.
  const side =
    comparison.of === "unstaged" && selection.oldPath ? undefined : /\n\+\+\+ ("?)b(\/[^\n]*\n)/.exec(header);
  const names = side ? `--- ${side[1]}a${side[2]}+++ ${side[1]}b${side[2]}` : header;
  return Buffer.from(names + hunks[hunk], "latin1");
}

function apply(root: string, flags: string[], hunk: Buffer): Promise<unknown> {
  // Git searches from the line that the hunk would have if those above it were applied too, and may meet a look-alike.
  const line = flags.includes("--reverse") ? "$3" : "$1";
  const placed = hunk.toString("latin1").replace(/^@@ -(\d+)(,\d+)? \+(\d+)/m, `@@ -${line}$2 +${line}`);
  return stagingGit(root).run(["apply", "--whitespace=nowarn", ...flags], { input: Buffer.from(placed, "latin1") });
}

async function moveAll(root: string, of: "staged" | "unstaged", selections: Selection[]): Promise<void> {
  const whole: string[] = [];
  for (const selection of selections) {
    const patch = await patchFor(root, { of }, selection);
    if (patch) await apply(root, of === "staged" ? ["--cached", "--reverse"] : ["--cached"], patch);
    else whole.push(...pathsOf(selection));
  }
  if (whole.length === 0) return;
  const command = of === "staged" ? ["reset", "--quiet"] : ["add", "--all"];
  await stagingGit(root).run([...command, ...FROM_INPUT], { input: nulSeparated(whole) });
}

export const stage = (root: string, selections: Selection[]): Promise<void> => moveAll(root, "unstaged", selections);

export const unstage = (root: string, selections: Selection[]): Promise<void> => moveAll(root, "staged", selections);

/** Takes back an unstaged change. The id that it returns is for `checkpoints.undo`. */
export async function revert(checkpoints: Checkpoints, session: string, selection: Selection): Promise<string> {
  const { root } = checkpoints;
  const paths = pathsOf(selection);
  const git = stagingGit(root);
  const patch = await patchFor(root, { of: "unstaged" }, selection);
  return checkpoints.undoably(session, paths, async () => {
    if (patch && !selection.oldPath) return void (await apply(root, ["--reverse"], patch));
    if (patch) throw new GitError("invalid", "Stage the rename first, or revert the whole file.");
    const tracked = await git.fields(["ls-files", "-z", "--", ...paths]);
    for (const path of paths) {
      if (tracked.includes(path)) await git.run(["checkout-index", "--force", "--", path]);
      else await rm(join(root, path), { force: true });
    }
  });
}

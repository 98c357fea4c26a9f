import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { GitError, ifMissing } from "../errors.ts";
import { commitOf, passiveGit, plumbing } from "../git/repository.ts";
import type { Git } from "../git/run.ts";
import { revealUntracked, withIndexCopy } from "../git/scratch.ts";
import { readStatus, WITH_IGNORED } from "../git/status.ts";
import { digestOf } from "../storage/digest.ts";
import { canonical, requireRelative } from "../storage/paths.ts";
import type { Comparison, FileChange, FileDiff, FilePair, FileStatus } from "../types/index.ts";
import { DIFF, MAX_PATCH_BYTES, PATCH, parseSummary, SUMMARY } from "./diff-format.ts";

export const pathsOf = ({ path, oldPath }: FilePair): string[] =>
  (oldPath ? [oldPath, path] : [path]).map(requireRelative);

async function forkPoint(git: Git, base: string): Promise<string> {
  const commit = await commitOf(git, base);
  const point = commit && (await commitOf(git, "HEAD")) && (await git.optional(["merge-base", commit, "HEAD"]));
  if (!point) throw new GitError("not_found", `This branch has no commit in common with ${base}.`);
  return point;
}

async function diff(root: string, comparison: Comparison, flags: string[], file?: FilePair): Promise<Buffer> {
  const paths = file ? pathsOf(file) : [];
  const git = (await passiveGit(root)).with({
    config: { "core.bigFileThreshold": "8m", "diff.suppressBlankEmpty": "false", "diff.autoRefreshIndex": "true" },
  });
  const run = async (using: Git, against: string): Promise<Buffer> =>
    (await using.run([...DIFF, ...flags, against, "--", ...paths], { maxBytes: MAX_PATCH_BYTES })).stdout;
  if (comparison.of === "staged") return run(git, "--cached");
  const against = comparison.of === "branch" ? await forkPoint(git, comparison.base) : "--ours";
  if (file?.kind === "modified") return run(git.with({ config: { "diff.autoRefreshIndex": "false" } }), against);
  return withIndexCopy(git, async (copy) => {
    await revealUntracked(copy, paths);
    return run(copy, against);
  });
}

/** Untracked files count as added. `root` is the top of a checkout, here and in the functions below. */
export async function listChanges(root: string, comparison: Comparison): Promise<FileChange[]> {
  return parseSummary((await diff(root, comparison, SUMMARY)).toString().split("\0").slice(0, -1));
}

export const readPatch = (root: string, comparison: Comparison, file?: FilePair): Promise<Buffer> =>
  diff(root, comparison, PATCH, file);

/** The diff of one file, or of them all. */
export async function readDiff(root: string, comparison: Comparison, file?: FilePair): Promise<FileDiff> {
  const patch = await readPatch(root, comparison, file);
  return { patch: patch.toString(), digest: digestOf(patch) };
}

/** One side of a change, as for showing an image. It is `undefined` if the file is not on that side. */
export async function readVersion(
  root: string,
  comparison: Comparison,
  path: string,
  side: "old" | "new",
): Promise<Buffer | undefined> {
  requireRelative(path);
  if (side === "new" && comparison.of !== "staged") {
    const file = join(await canonical(root), path);
    const stats = (await canonical(file)) === file ? await stat(file).catch(ifMissing) : undefined;
    if (stats && stats.size > MAX_PATCH_BYTES) throw new GitError("too_large", `${path} is larger than 16 MB.`);
    return stats?.isFile() ? readFile(file) : undefined;
  }
  const git = plumbing(root);
  const fromIndex = side === "new" || comparison.of === "unstaged";
  const source = fromIndex ? ":0" : comparison.of === "branch" ? await forkPoint(git, comparison.base) : "HEAD";
  const { code, stdout } = await git.run(["cat-file", "blob", `${source}:${path}`], {
    accept: [0, 128],
    maxBytes: MAX_PATCH_BYTES,
  });
  return code === 0 ? stdout : undefined;
}

function statusOf(code: string): FileStatus {
  if (code === "??") return "untracked";
  if (code === "!!") return "ignored";
  if (/U|AA|DD/.test(code)) return "conflicted";
  return code.includes("D") ? "deleted" : code.includes("A") ? "added" : "modified";
}

/** Every path that is not clean. An ignored folder is listed once, with a slash at its end. */
export async function fileStatuses(root: string): Promise<{ path: string; status: FileStatus }[]> {
  const entries = await readStatus(await passiveGit(root), WITH_IGNORED);
  return entries.map(({ code, path }) => ({ path, status: statusOf(code) }));
}

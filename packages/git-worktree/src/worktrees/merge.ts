// The merge is worked out among git's objects. A checkout is touched only by a fast-forward to the finished commit.
import { GitError } from "../errors.ts";
import { activeGit, checkoutOf, commitOf, passiveGit } from "../git/repository.ts";
import { coveringLookup, readStatus, WITH_IGNORED } from "../git/status.ts";
import { withLock } from "../storage/lock.ts";
import { exists } from "../storage/paths.ts";
import type { MergePreview, MergeResult, WorktreeRecord } from "../types/index.ts";
import type { Ledger } from "./ledger.ts";

export interface MergeOptions {
  /** The default is the branch that the worktree started from. */
  into?: string | undefined;
  squash?: boolean | undefined;
  message?: string | undefined;
  /** The `tip` of the preview that the user agreed to. */
  tip?: string | undefined;
}

interface Trial {
  preview: MergePreview;
  tree: string;
  onto: string;
  checkout: string | undefined;
}

async function workInTheWay(checkout: string, files: string[]): Promise<string[]> {
  const status = await readStatus(await passiveGit(checkout), WITH_IGNORED);
  const underMergedFile = coveringLookup(files.map((path) => ({ path })));
  const dirtyAbove = coveringLookup(status);
  const blocked = status.map(({ path }) => path).filter(underMergedFile);
  for (const file of files) {
    const dirty = dirtyAbove(file)?.path;
    if (dirty && (!dirty.endsWith("/") || (await exists(`${checkout}/${file}`)))) blocked.push(dirty);
  }
  return [...new Set(blocked)];
}

export async function tryMerge(record: WorktreeRecord, target: string | undefined = record.base): Promise<Trial> {
  if (!target) throw new GitError("invalid", "The worktree did not start from a branch. Name one to merge into.");
  const git = await passiveGit(record.path);
  const [tip, onto, checkout, status] = await Promise.all([
    commitOf(git, `refs/heads/${record.branch}`),
    commitOf(git, `refs/heads/${target}`),
    checkoutOf(git, target),
    readStatus(git),
  ]);
  if (!tip || !onto) throw new GitError("not_found", `There is no branch ${tip ? target : record.branch}.`);
  const [[tree = "", ...conflicts], commits] = await Promise.all([
    git.fields(["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", onto, tip], { accept: [0, 1] }),
    git.lines(["log", "--reverse", "--format=%s", `${onto}..${tip}`, "--"]),
  ]);
  const files = await git.fields(["diff-tree", "-r", "-z", "--name-only", onto, tree]);
  const blockedBy = checkout ? await workInTheWay(checkout, files) : [];
  const uncommitted = status.map(({ path }) => path).filter((path) => !Object.hasOwn(record.provided, path));
  return { preview: { target, tip, commits, files, conflicts, blockedBy, uncommitted }, tree, onto, checkout };
}

async function commitFor(
  record: WorktreeRecord,
  { preview, tree, onto }: Trial,
  options: MergeOptions,
): Promise<string> {
  const git = activeGit(record.path);
  const { tip, commits, target } = preview;
  if (!options.squash && (await git.text(["merge-base", onto, tip])) === onto) return tip;
  const signs = (await git.optional(["config", "--type=bool", "commit.gpgSign"])) === "true";
  const parents = options.squash ? ["-p", onto] : ["-p", onto, "-p", tip];
  const usual = options.squash ? commits.join("\n\n") : `Merge branch '${record.branch}' into ${target}`;
  return git.text(["commit-tree", ...(signs ? ["-S"] : []), ...parents, tree], {
    input: `${options.message?.trim() || usual}\n`,
  });
}

export function merge(ledger: Ledger, record: WorktreeRecord, options: MergeOptions): Promise<MergeResult> {
  return withLock(record.commonDir, async () => {
    const trial = await tryMerge(record, options.into);
    const { preview, checkout } = trial;
    if (options.tip && options.tip !== preview.tip) {
      throw new GitError("stale", `${record.branch} has new commits since the preview.`);
    }
    const isEmpty = preview.commits.length === 0 || (options.squash && preview.files.length === 0);
    if (isEmpty || preview.conflicts.length > 0 || preview.blockedBy.length > 0) return { merged: false, preview };
    const commit = await commitFor(record, trial, options);
    if (checkout) {
      await activeGit(checkout).run([
        "merge",
        "--ff-only",
        "--no-squash",
        "--no-autostash",
        "--no-overwrite-ignore",
        commit,
      ]);
    } else {
      // Unlike update-ref, this refuses a branch that is being rebased, where an abort would undo the merge.
      const quietly = ["--quiet", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc", "--no-tags"];
      await activeGit(record.path).run(["fetch", ...quietly, ".", `${commit}:refs/heads/${preview.target}`]);
    }
    record.mergedTip = preview.tip;
    await ledger.write(record);
    return { merged: true, commit };
  });
}

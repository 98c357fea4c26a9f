import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing } from "../errors.ts";
import { checkoutOf, commitOf, currentBranch, findRepository, plumbing } from "../git/repository.ts";
import { withLock } from "../storage/lock.ts";
import { exists } from "../storage/paths.ts";
import type { KeepKind, KeepReason, WorktreeRecord } from "../types/index.ts";
import { MARKER_FILE, markerOf } from "./ledger.ts";

const UNFINISHED = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "BISECT_LOG", "rebase-merge", "rebase-apply"];

export const reason = (kind: KeepKind, message: string, paths: string[] = []): KeepReason => ({ kind, message, paths });

/** Deleting a branch deletes its reflog, so one made again under the same name has no marker. */
export async function ownsBranch(record: WorktreeRecord): Promise<boolean> {
  const git = plumbing(record.commonDir);
  const ref = `refs/heads/${record.branch}`;
  if (!(await commitOf(git, ref))) return false;
  return (await git.lines(["log", "--walk-reflogs", "--format=%gs", ref, "--"])).includes(markerOf(record));
}

export async function ownsGitDir({ gitDir, id }: WorktreeRecord): Promise<boolean> {
  return gitDir !== undefined && (await readFile(join(gitDir, MARKER_FILE), "utf8").catch(ifMissing)) === id;
}

export async function ownsFolder(record: WorktreeRecord, folder: string = record.path): Promise<boolean> {
  const found = (await exists(join(folder, ".git"))) ? await findRepository(folder) : undefined;
  return found?.root === folder && found.gitDir === record.gitDir && ownsGitDir(record);
}

export const NOT_OURS = "The folder is no longer the worktree that was created there.";

/** What in the worktree's git state speaks against removing it. */
export async function gitStateReasons(record: WorktreeRecord, gitDir: string): Promise<KeepReason[]> {
  const git = plumbing(gitDir);
  const has = (name: string): Promise<boolean> => exists(join(gitDir, name));
  const [branch, ours, locked, modules, unfinished, ownRefs] = await Promise.all([
    currentBranch(git),
    ownsBranch(record),
    has("locked"),
    has("modules"),
    Promise.all(UNFINISHED.map(has)),
    git.lines(["for-each-ref", "--format=%(refname)", "refs/worktree"]),
  ]);
  return [
    branch === undefined && reason("detached", "Its HEAD is detached."),
    branch !== undefined && branch !== record.branch && reason("identity", `It is on ${branch}, not ${record.branch}.`),
    !ours && reason("identity", `The branch ${record.branch} is no longer the one that was created for it.`),
    locked && reason("locked", "It is locked with `git worktree lock`."),
    modules && reason("nested", "It holds the repositories of submodules."),
    ownRefs.length > 0 && reason("nested", "It has refs of its own.", ownRefs),
    unfinished.includes(true) && reason("operation", "A merge, rebase or bisection is under way in it."),
  ].filter((item) => item !== false);
}

/** Deletes the branch only if it is ours, is checked out nowhere, and another branch has all of its commits. */
export function releaseBranch(record: WorktreeRecord): Promise<void> {
  return withLock(record.commonDir, async () => {
    const git = plumbing(record.commonDir);
    const ref = `refs/heads/${record.branch}`;
    const tip = await commitOf(git, ref);
    if (!tip || !(await ownsBranch(record)) || (await checkoutOf(git, record.branch))) return;
    const holders = await git.lines(["for-each-ref", "--format=%(refname)", "--contains", tip, "refs/heads"]);
    if (holders.some((holder) => holder !== ref)) await git.run(["update-ref", "-d", ref, tip]);
  });
}

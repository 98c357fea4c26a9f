// A discard deletes nothing. It renames the folder and its git dir out of the way, which keeps every byte, ignored
// files and submodules included, and pins the objects that only they refer to.
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GitError, ifMissing } from "../errors.ts";
import { checkoutOf, commitOf, currentBranch, plumbing } from "../git/repository.ts";
import { nulSeparated } from "../git/run.ts";
import { exists } from "../storage/paths.ts";
import type { WorktreeRecord } from "../types/index.ts";
import { NOT_OURS, ownsFolder, ownsGitDir, releaseBranch } from "./identity.ts";
import { asideOf, enterPhase, type Ledger, markerOf } from "./ledger.ts";
import { putBack } from "./remove.ts";

const pinsOf = ({ id }: WorktreeRecord): string => `refs/pi-workbench/discarded/${id}`;
const shelfOf = ({ commonDir, id }: WorktreeRecord): string => join(commonDir, "pi-workbench", "discarded", id);

async function pin(record: WorktreeRecord, gitDir: string): Promise<string | undefined> {
  const git = plumbing(gitDir);
  const [tip, mergeHead, ownRefs, entries] = await Promise.all([
    commitOf(git, "HEAD"),
    commitOf(git, "MERGE_HEAD"),
    git.lines(["for-each-ref", "--format=%(objectname)", "refs/worktree"]),
    git.fields(["ls-files", "--stage", "-z"]),
  ]);
  // `write-tree` refuses an index with conflicts, so its blobs go into a flat tree.
  const blobs = new Set(entries.filter((entry) => !entry.startsWith("160000")).map((entry) => entry.split(" ")[1]));
  const staged = await git.text(["mktree", "-z", "--missing"], {
    input: nulSeparated([...blobs].map((blob) => `100644 blob ${blob}\t${blob}`)),
  });
  const objects = [staged, tip, mergeHead, ...ownRefs].filter(Boolean);
  await git.run(["update-ref", "--stdin"], {
    input: objects.map((object, i) => `update ${pinsOf(record)}/${i} ${object}\n`).join(""),
  });
  return tip;
}

async function unpin(record: WorktreeRecord): Promise<void> {
  const git = plumbing(record.commonDir);
  const input = await git.text(["for-each-ref", "--format=delete %(refname)", pinsOf(record)]);
  if (input) await git.run(["update-ref", "--stdin"], { input: `${input}\n` });
}

export async function finishDiscarding(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  if (record.gitDir && (await ownsGitDir(record))) {
    if (await ownsFolder(record)) await rename(record.path, asideOf(record));
    await mkdir(dirname(shelfOf(record)), { recursive: true });
    await rename(record.gitDir, shelfOf(record));
  }
  await releaseBranch(record);
  await enterPhase(ledger, record, "discarded");
}

export async function discard(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  if (!record.gitDir || !(await ownsFolder(record))) throw new GitError("not_ours", NOT_OURS);
  if (await exists(join(record.gitDir, "locked"))) {
    throw new GitError("invalid", "The worktree is locked with `git worktree lock`.");
  }
  record.discarded = {
    at: Date.now(),
    tip: await pin(record, record.gitDir),
    branch: await currentBranch(plumbing(record.path)),
  };
  await enterPhase(ledger, record, "discarding");
  await finishDiscarding(ledger, record);
}

export async function finishRestoring(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  const { gitDir = "" } = record;
  await mkdir(dirname(gitDir), { recursive: true });
  await rename(shelfOf(record), gitDir).catch(ifMissing);
  const git = plumbing(gitDir);
  const branch = await currentBranch(git);
  const tip = record.discarded?.tip;
  if (branch && tip && !(await commitOf(git, "HEAD"))) {
    await git.run(["update-ref", "--create-reflog", "-m", markerOf(record), `refs/heads/${branch}`, tip, ""]);
  }
  delete record.discarded;
  await putBack(ledger, record);
  await unpin(record);
}

export async function restore(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  for (const path of [record.path, record.gitDir ?? ""]) {
    if (await exists(path)) throw new GitError("exists", `${path} is in the way of restoring the worktree.`);
  }
  // The branch may have moved or been checked out since. The files then come back on the commit they were based on.
  const git = plumbing(record.commonDir);
  const { tip, branch } = record.discarded ?? {};
  const now = branch && (await commitOf(git, `refs/heads/${branch}`));
  if (branch && tip && now && (now !== tip || (await checkoutOf(git, branch)))) {
    await writeFile(join(shelfOf(record), "HEAD"), `${tip}\n`);
  }
  await enterPhase(ledger, record, "restoring");
  await finishRestoring(ledger, record);
}

export async function purge(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  await Promise.all([asideOf(record), shelfOf(record)].map((path) => rm(path, { recursive: true, force: true })));
  if (await exists(record.commonDir)) await unpin(record);
  await ledger.delete(record.id);
}

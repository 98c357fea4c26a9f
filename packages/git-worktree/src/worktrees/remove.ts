import { mkdir, readdir, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifMissing } from "../errors.ts";
import { checkoutOf, plumbing, requireRepository } from "../git/repository.ts";
import { exists } from "../storage/paths.ts";
import type { KeepReason, WorktreeRecord } from "../types/index.ts";
import { holdings } from "./holdings.ts";
import { gitStateReasons, NOT_OURS, ownsBranch, ownsFolder, ownsGitDir, reason, releaseBranch } from "./identity.ts";
import { asideOf, enterPhase, type Ledger, MARKER_FILE } from "./ledger.ts";

const doubt = (error: Error): KeepReason[] => [reason("error", `It could not be proved empty. ${error.message}`)];

async function reasonsAt(record: WorktreeRecord, folder: string): Promise<KeepReason[]> {
  if (!record.gitDir || !(await ownsFolder(record, folder))) return [reason("identity", NOT_OURS)];
  const halfMade = !(await exists(join(record.gitDir, "index")));
  return (await Promise.all([gitStateReasons(record, record.gitDir), holdings(record, folder, halfMade)])).flat();
}

/** With its folder gone, a worktree's git dir may still hold staged work, or belong to a folder that was moved. */
async function reasonsWithoutFolder(record: WorktreeRecord): Promise<KeepReason[]> {
  if (!record.gitDir || !(await ownsGitDir(record))) return [];
  const git = plumbing(record.gitDir);
  const [checkout, staged, reasons] = await Promise.all([
    checkoutOf(git, record.branch),
    git.fields(["diff-index", "--cached", "--name-only", "-z", "HEAD", "--"]),
    gitStateReasons(record, record.gitDir),
  ]);
  if (checkout && (await exists(checkout))) reasons.push(reason("identity", `It was moved to ${checkout}.`));
  if (staged.length > 0) reasons.push(reason("changed", "Its folder is gone, but it has staged changes.", staged));
  return reasons;
}

async function reasonsToKeep(record: WorktreeRecord): Promise<KeepReason[]> {
  return ((await exists(record.path)) ? reasonsAt(record, record.path) : reasonsWithoutFolder(record)).catch(doubt);
}

export async function finishDeleting(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  // One rename takes the git dir out of git's sight, marker and all.
  const gitDirAside = join(record.commonDir, `pi-workbench-deleting-${record.id}`);
  if (record.gitDir && (await ownsGitDir(record))) await rename(record.gitDir, gitDirAside);
  await Promise.all([asideOf(record), gitDirAside].map((path) => rm(path, { recursive: true, force: true })));
  await releaseBranch(record);
  await ledger.delete(record.id);
}

export async function putBack(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  await mkdir(dirname(record.path), { recursive: true });
  await rename(asideOf(record), record.path).catch(ifMissing);
  await enterPhase(ledger, record, "ready");
}

export async function remove(ledger: Ledger, record: WorktreeRecord): Promise<KeepReason[]> {
  const reasons = await reasonsToKeep(record);
  if (reasons.length > 0) return reasons;
  if (await exists(record.path)) {
    // Something may have written since the check. Once the folder is renamed nothing finds it, so look again then.
    await enterPhase(ledger, record, "removing");
    const late = await rename(record.path, asideOf(record))
      .then(() => reasonsAt(record, asideOf(record)))
      .catch(doubt);
    if (late.length > 0) {
      await putBack(ledger, record);
      return late;
    }
  }
  await enterPhase(ledger, record, "deleting");
  await finishDeleting(ledger, record);
  return [];
}

/** `git worktree add` may have finished without our noting its git dir. Only our own branch can vouch for it. */
async function adoptGitDir(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  const checkout = await checkoutOf(plumbing(record.commonDir), record.branch);
  if (!checkout || join(checkout) !== record.path || !(await ownsBranch(record))) return;
  record.gitDir = (await requireRepository(record.path)).gitDir;
  await writeFile(join(record.gitDir, MARKER_FILE), record.id);
  await ledger.write(record);
}

/** Takes back a creation that failed or was killed. Whatever cannot be proved empty stays in the ledger. */
export async function undoCreation(ledger: Ledger, record: WorktreeRecord): Promise<void> {
  try {
    const isEmpty = ((await readdir(record.path).catch(ifMissing)) ?? []).length === 0;
    if (!isEmpty && !record.gitDir) await adoptGitDir(ledger, record);
    if (record.gitDir) {
      const kept = await remove(ledger, record);
      if (kept.length === 0 && record.folderExisted) await mkdir(record.path);
      return;
    }
    if (isEmpty && !record.folderExisted) await rmdir(record.path).catch(ifMissing);
    await releaseBranch(record);
    await ledger.delete(record.id);
  } catch {
    // The record stays, and is listed as a leftover.
  }
}

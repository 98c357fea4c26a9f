import { lstat, readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { GitError, ifMissing } from "../errors.ts";
import { obstacleAbove } from "../storage/paths.ts";
import type { RewriteResult, RewriteSummary } from "../types/index.ts";
import { newId, type Store } from "./store.ts";
import { captureVersions, deleteFile, mergeVersions, type Transition, type Version, writeVersion } from "./versions.ts";

/** A change that we made to the user's files. It is saved, with what was there, before any file is touched. */
export interface RewriteRecord extends Omit<RewriteSummary, "paths"> {
  session: string;
  /** A revert has no `after` until it has finished. */
  changes: (Omit<Transition, "after"> & { after?: Version })[];
  /** The changes of turns that this took back. */
  reversed: string[];
  undone?: boolean;
}

export type RewriteCause = Pick<RewriteRecord, "session" | "kind" | "anchor" | "reversed">;

export const newRewrite = (cause: RewriteCause, changes: RewriteRecord["changes"]): RewriteRecord => ({
  ...cause,
  id: newId(cause.session),
  at: Date.now(),
  changes,
  finished: false,
});

/** Whether writing a file here would destroy something other than the files in `deleted`. */
export async function isObstructed(root: string, path: string, deleted: Set<string>): Promise<boolean> {
  const above = await obstacleAbove(root, path);
  if (above) return !deleted.has(above);
  const stats = await lstat(join(root, path)).catch(ifMissing);
  if (!stats || stats.isFile() || stats.isSymbolicLink()) return false;
  if (!stats.isDirectory()) return true;
  const inside = await readdir(join(root, path), { recursive: true, withFileTypes: true });
  return inside.some(
    (entry) =>
      !entry.isDirectory() && !deleted.has(relative(root, join(entry.parentPath, entry.name)).split(sep).join("/")),
  );
}

const stampOf = async (file: string): Promise<string | undefined> => {
  const stats = await lstat(file, { bigint: true }).catch(ifMissing);
  return stats && !stats.isDirectory() ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : undefined;
};

export async function rewrite(store: Store, cause: RewriteCause, changes: Transition[]): Promise<RewriteResult> {
  const { root, git } = store;
  const paths = changes.map(({ path }) => path);
  const stale = (path: string): GitError => new GitError("stale", `${path} has just changed, so it was left as it is.`);
  const stamps = new Map<string, string | undefined>();
  for (const path of paths) stamps.set(path, await stampOf(join(root, path)));
  const current = await captureVersions(git, paths);
  for (const { path, before } of changes) if (current.get(path) !== before) throw stale(path);

  const record = newRewrite(cause, changes);
  await store.rewrites.write(record);
  // Deletions go first, since they may make room for a file or a folder.
  for (const { path, before, after } of changes.toSorted((a, b) => Number(!!a.after) - Number(!!b.after))) {
    const assertUntouched = async (): Promise<void> => {
      if ((await stampOf(join(root, path))) !== (before ? stamps.get(path) : undefined)) throw stale(path);
    };
    if (after) await writeVersion(git, path, after, assertUntouched);
    else await assertUntouched().then(() => deleteFile(root, path));
  }
  await store.rewrites.write({ ...record, finished: true });
  return { done: true, id: record.id, paths };
}

/** Puts back what a rewrite replaced, keeping any edits made since. */
export async function undoRewrite(store: Store, id: string): Promise<RewriteResult> {
  const record = await store.rewrites.read(id);
  if (!record || record.undone) throw new GitError("not_found", "There is nothing left to undo.");
  const current = await captureVersions(
    store.git,
    record.changes.map(({ path }) => path),
  );
  const changes: Transition[] = [];
  const conflicts: string[] = [];
  for (const { path, before, after } of record.changes) {
    const now = current.get(path) ?? null;
    const wanted = await mergeVersions(store.git, now, after === undefined ? now : after, before);
    if (wanted === undefined) conflicts.push(path);
    else if (wanted !== now) changes.push({ path, before: now, after: wanted });
  }
  const deleted = new Set(changes.filter(({ after }) => !after).map(({ path }) => path));
  for (const { path, after } of changes)
    if (after && (await isObstructed(store.root, path, deleted))) conflicts.push(path);
  if (conflicts.length > 0) return { done: false, conflicts };
  // An interrupted revert never recorded its result, so later edits can't be told from it. They must stay reachable.
  const kind = record.kind === "revert" && !record.finished ? "revert" : "undo";
  const result = await rewrite(store, { session: record.session, kind, reversed: [] }, changes);
  await store.rewrites.write({ ...record, undone: true });
  return result;
}

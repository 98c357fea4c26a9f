import { copyFile, mkdtemp, rm, stat, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GitError, ifMissing } from "../errors.ts";
import { type Git, nulSeparated } from "./run.ts";

const MAX_UNTRACKED = 20_000;

export async function withScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "pi-workbench-git-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const usingIndex = (git: Git, file: string): Git =>
  git.with({ env: { GIT_INDEX_FILE: file }, config: { "core.splitIndex": "false" } });

/** Lends a git whose index is a copy: even `git diff` rewrites the real one. */
export function withIndexCopy<T>(git: Git, use: (git: Git) => Promise<T>): Promise<T> {
  return withScratchFolder(async (folder) => {
    const index = await git.text(["rev-parse", "--path-format=absolute", "--git-path", "index"]);
    const copy = join(folder, "index");
    const stats = await stat(index).catch(ifMissing);
    if (stats) {
      await copyFile(index, copy);
      // Git rereads the files that are no older than its index, so a newer copy would hide quick edits.
      await utimes(copy, stats.atime, stats.mtime);
    }
    return use(usingIndex(git, copy));
  });
}

/** Makes untracked files, all or those among `paths`, show in diffs. Only for a copy of the index. */
export async function revealUntracked(git: Git, paths: string[] = []): Promise<void> {
  const untracked = await git.fields(["ls-files", "-z", "--others", "--exclude-standard", "--", ...paths]);
  const files = untracked.filter((path) => !path.endsWith("/"));
  if (files.length === 0) return;
  if (files.length > MAX_UNTRACKED) {
    throw new GitError("too_large", `There are over ${MAX_UNTRACKED} untracked files. Add their folder to .gitignore.`);
  }
  await git.run(["add", "--intent-to-add", "--sparse", "--pathspec-from-file=-", "--pathspec-file-nul"], {
    input: nulSeparated(files),
  });
}

import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { cp, lstat, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { plumbing } from "../git/repository.ts";
import { coveringLookup } from "../git/status.ts";
import { exists, obstacleAbove } from "../storage/paths.ts";
import type { WorktreeRecord } from "../types/index.ts";

export async function fingerprint(path: string): Promise<string> {
  const stats = await lstat(path);
  if (stats.isSymbolicLink()) return `link:${await readlink(path)}`;
  if (!stats.isFile()) return "special";
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** Links each ignored `node_modules` if asked to, and copies the ignored files that `.worktreeinclude` names. */
export async function provide(record: WorktreeRecord, linkNodeModules: boolean): Promise<void> {
  const include = join(record.repo, ".worktreeinclude");
  const includes = await exists(include);
  if (!includes && !linkNodeModules) return;
  const git = plumbing(record.repo);
  const list = (...flags: string[]): Promise<string[]> =>
    git.fields(["ls-files", "-z", "--others", "--ignored", ...flags]);
  const [ignored, named] = await Promise.all([
    list("--exclude-standard", "--directory"),
    includes ? list(`--exclude-from=${include}`) : [],
  ]);
  const place = async (path: string, make: (from: string, to: string) => Promise<void>): Promise<void> => {
    const to = join(record.path, path);
    if ((await obstacleAbove(record.path, path)) || (await exists(to))) return;
    await mkdir(dirname(to), { recursive: true });
    await make(join(record.repo, path), to);
    record.provided[path] = await fingerprint(to);
  };
  for (const path of linkNodeModules ? ignored : []) {
    if (!/(^|\/)node_modules\/$/.test(path)) continue;
    // A link in the folder's own place would not match `node_modules/` in .gitignore, and would get committed.
    for (const name of await readdir(join(record.repo, path)))
      await place(path + name, (from, to) => symlink(from, to));
  }
  const isIgnored = coveringLookup(ignored.map((path) => ({ path })));
  for (const path of named) {
    if (path.endsWith("/") || !isIgnored(path)) continue;
    await place(path, (from, to) => cp(from, to, { verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE }));
  }
}

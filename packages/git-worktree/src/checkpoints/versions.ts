import { randomBytes } from "node:crypto";
import { chmod, lstat, mkdir, readFile, readlink, rename, rm, rmdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { ifMissing } from "../errors.ts";
import { type Git, nulSeparated } from "../git/run.ts";
import { usingIndex, withScratchFolder } from "../git/scratch.ts";
import { obstacleAbove } from "../storage/paths.ts";

/** A file's mode and blob, as in `100644 e69de29…`, or `null` for no file. */
export type Version = string | null;

export interface Transition {
  path: string;
  before: Version;
  after: Version;
}

const LINK = "120000";
const EXECUTABLE = "100755";

const modeOf = (version: string): string => version.slice(0, 6);
export const blobOf = (version: string): string => version.slice(7);
const isLink = (version: string): boolean => modeOf(version) === LINK;

export const readBlob = async (git: Git, version: string): Promise<Buffer> =>
  (await git.run(["cat-file", "blob", blobOf(version)], { maxBytes: 2 ** 32 })).stdout;

const storeBlob = (git: Git, input: Buffer): Promise<string> =>
  git.text(["hash-object", "-w", "--no-filters", "--stdin"], { input });

export async function transitionsBetween(git: Git, from: string, to: string): Promise<Transition[]> {
  const fields = from === to ? [] : await git.fields(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const version = (mode?: string, blob?: string): Version => (mode === "000000" ? null : `${mode} ${blob}`);
  return Array.from({ length: fields.length / 2 }, (_, i) => {
    const [oldMode, newMode, oldBlob, newBlob] = fields[2 * i]?.slice(1).split(" ") ?? [];
    return { path: fields[2 * i + 1] ?? "", before: version(oldMode, oldBlob), after: version(newMode, newBlob) };
  });
}

export function treeOf(git: Git, files: [path: string, version: Version][]): Promise<string> {
  return withScratchFolder(async (folder) => {
    const scratch = usingIndex(git, join(folder, "index"));
    const entries = files.flatMap(([path, version]) => (version ? `${version}\t${path}` : []));
    await scratch.run(["update-index", "-z", "--index-info"], { input: nulSeparated(entries) });
    return scratch.text(["write-tree"]);
  });
}

const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`;

/** Stores what is at each path now, however large and whether ignored or not. A folder counts as no file. */
export async function captureVersions(git: Git, paths: string[]): Promise<Map<string, Version>> {
  const versions = new Map<string, Version>(paths.map((path) => [path, null]));
  const files: { path: string; mode: string }[] = [];
  for (const path of paths) {
    const file = join(git.folder, path);
    const stats = (await obstacleAbove(git.folder, path)) ? undefined : await lstat(file).catch(ifMissing);
    if (stats?.isFile()) files.push({ path, mode: stats.mode & 0o100 ? EXECUTABLE : "100644" });
    if (stats?.isSymbolicLink()) versions.set(path, `${LINK} ${await storeBlob(git, await readlink(file, "buffer"))}`);
  }
  const input = files.map(({ path }) => quoted(path)).join("");
  const blobs = input ? await git.lines(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input }) : [];
  for (const [i, { path, mode }] of files.entries()) versions.set(path, `${mode} ${blobs[i]}`);
  return versions;
}

/** Merges the change from `base` to `wanted` into `current`. It is `undefined` on a conflict. */
export async function mergeVersions(
  git: Git,
  current: Version,
  base: Version,
  wanted: Version,
): Promise<Version | undefined> {
  if (current === base || current === wanted) return wanted;
  if (!current || !base || !wanted || [current, base, wanted].some(isLink)) return undefined;
  const mode = modeOf(modeOf(current) === modeOf(base) ? wanted : current);
  if (blobOf(base) === blobOf(wanted)) return `${mode} ${blobOf(current)}`;
  if (blobOf(base) === blobOf(current)) return `${mode} ${blobOf(wanted)}`;
  return withScratchFolder(async (folder) => {
    const files = await Promise.all(
      [current, base, wanted].map(async (version, i) => {
        const file = join(folder, String(i));
        await writeFile(file, await readBlob(git, version));
        return file;
      }),
    );
    // It exits with the number of conflicts, or with 255 for a binary file.
    const { code } = await git.run(["merge-file", "--quiet", ...files], { accept: [...Array(256).keys()] });
    return code === 0 ? `${mode} ${await storeBlob(git, await readFile(join(folder, "0")))}` : undefined;
  });
}

export async function deleteFile(root: string, path: string): Promise<void> {
  await rm(join(root, path), { force: true });
  try {
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder))
      await rmdir(join(root, folder));
  } catch {
    // The first folder that still holds something ends the tidying.
  }
}

/** Replaces a file in one rename, so that it is never half written. */
export async function writeVersion(
  git: Git,
  path: string,
  version: string,
  lastCheck: () => Promise<void>,
): Promise<void> {
  const file = join(git.folder, path);
  const draft = join(dirname(file), `.pi-workbench-${randomBytes(6).toString("hex")}`);
  const [content, old] = await Promise.all([readBlob(git, version), lstat(file).catch(ifMissing)]);
  await mkdir(dirname(file), { recursive: true });
  try {
    if (isLink(version)) await symlink(content, draft);
    else {
      const runs = modeOf(version) === EXECUTABLE;
      const kept = old?.isFile() ? old.mode & 0o666 : undefined;
      await writeFile(draft, content, { mode: kept ?? (runs ? 0o777 : 0o666), flush: true });
      if (kept !== undefined) await chmod(draft, runs ? kept | ((kept & 0o444) >> 2) : kept);
    }
    await lastCheck();
    if (old?.isDirectory()) await rmdir(file);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

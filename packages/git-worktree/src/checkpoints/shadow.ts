// Checkpoints live in a repository of our own whose work tree is the user's folder. It reads none of the user's
// repository config, converts nothing, and is out of reach of the user's `git gc`.
import { link, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { ifMissing } from "../errors.ts";
import { PASSIVE, type Repository } from "../git/repository.ts";
import { Git } from "../git/run.ts";
import { exists } from "../storage/paths.ts";

const IDENTITY = { NAME: "Pi Workbench", EMAIL: "checkpoints@localhost" };

export function shadowGit(root: string, gitDir: string): Git {
  const identity = ["AUTHOR", "COMMITTER"].flatMap((role) =>
    Object.entries(IDENTITY).map(([field, value]) => [`GIT_${role}_${field}`, value]),
  );
  return new Git(root, PASSIVE).with({
    env: { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_OPTIONAL_LOCKS: "1", ...Object.fromEntries(identity) },
    config: {
      "core.ignoreStat": "false",
      "core.logAllRefUpdates": "false",
      "core.looseCompression": "1",
      "core.sparseCheckout": "false",
      "core.splitIndex": "false",
      "core.untrackedCache": "false",
      "index.version": "4",
      "index.skipHash": "true",
    },
    timeoutMs: 10 * 60_000,
  });
}

/** Hard links spare the first checkpoint from storing what is committed. It is right without them, only slower. */
async function borrowObjects(from: string, to: string): Promise<void> {
  for (const folder of (await readdir(from)).filter((name) => /^(pack|[0-9a-f]{2})$/.test(name))) {
    await mkdir(join(to, folder), { recursive: true });
    const names = (await readdir(join(from, folder))).filter((name) => /^(pack-\w+\.(pack|idx)|[0-9a-f]+)$/.test(name));
    await Promise.all(names.map((name) => link(join(from, folder, name), join(to, folder, name))));
  }
}

export async function ensureShadow(gitDir: string, repository?: Repository): Promise<void> {
  if (await exists(gitDir)) return;
  const draft = `${gitDir}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(join(draft, "info"), { recursive: true, mode: 0o700 });
  const format = `--object-format=${repository?.objectFormat ?? "sha1"}`;
  await new Git(draft, PASSIVE).run(["init", "--quiet", "--bare", "--template=", format]);
  await writeFile(
    join(draft, "info/attributes"),
    "* -text -eol -crlf -filter -ident !working-tree-encoding !diff !merge\n",
  );
  if (repository) await borrowObjects(join(repository.commonDir, "objects"), join(draft, "objects")).catch(() => {});
  await rename(draft, gitDir);
}

/** A checkpoint of a folder that holds the checkpoints would otherwise hold itself. */
export function ownFolderPattern(root: string, stateDir: string): string {
  if (!stateDir.startsWith(root + sep)) return "";
  return `/${relative(root, stateDir)
    .split(sep)
    .join("/")
    .replace(/[*?[\\]/g, "\\$&")}/\n`;
}

/** Only the holder of the store's lock runs git here, so a lock file of git's is one that a killed process left. */
export async function clearStaleLocks(gitDir: string): Promise<void> {
  const heads = (await readdir(join(gitDir, "refs/heads")).catch(ifMissing)) ?? [];
  const locks = ["index.lock", "HEAD.lock", ...heads.filter((n) => n.endsWith(".lock")).map((n) => `refs/heads/${n}`)];
  await Promise.all(locks.map((name) => rm(join(gitDir, name), { force: true })));
}

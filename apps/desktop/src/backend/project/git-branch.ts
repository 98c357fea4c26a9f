import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

const textOf = (path: string): Promise<string | undefined> => readFile(path, "utf8").catch(() => undefined);

/** Read from HEAD, so that nothing in the repository's configuration runs. A detached HEAD gives its short id. */
export async function gitBranch(cwd: string): Promise<string | null> {
  for (let folder = cwd; ; folder = dirname(folder)) {
    const linked = /^gitdir: (.+)/.exec((await textOf(join(folder, ".git"))) ?? "")?.[1];
    const head = await textOf(join(resolve(folder, linked ?? ".git"), "HEAD"));
    // With the reftable format, HEAD names the branch `.invalid`.
    if (head) return /^ref: refs\/heads\/([^.].*)/.exec(head)?.[1] ?? /^[0-9a-f]{7}/.exec(head)?.[0] ?? null;
    if (dirname(folder) === folder) return null;
  }
}

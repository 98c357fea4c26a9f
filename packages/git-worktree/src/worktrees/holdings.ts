import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { passiveGit } from "../git/repository.ts";
import { type Git, nulSeparated } from "../git/run.ts";
import { usingIndex, withIndexCopy, withScratchFolder } from "../git/scratch.ts";
import { coveringLookup, readStatus, WITH_IGNORED } from "../git/status.ts";
import type { KeepKind, KeepReason, WorktreeRecord } from "../types/index.ts";
import { reason } from "./identity.ts";
import { fingerprint } from "./provide.ts";

const MESSAGES = {
  changed: "It has changed files",
  untracked: "It has untracked files",
  ignored: "It has ignored files",
  nested: "It has files that git does not list, such as a submodule's",
} satisfies Partial<Record<KeepKind, string>>;

type Held = keyof typeof MESSAGES;

async function* filesUnder(root: string, prefix = ""): AsyncGenerator<string> {
  for (const entry of await readdir(join(root, prefix), { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesUnder(root, `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
}

/** Clears the marks by which git is told not to look at a file, and gives every tracked path. */
async function unhide(git: Git): Promise<{ tracked: Set<string>; sparse: Set<string> }> {
  const entries = await git.fields(["ls-files", "-z", "-v"]);
  const marked = (pattern: RegExp): string[] => entries.filter((e) => pattern.test(e)).map((e) => e.slice(2));
  const hidden = marked(/^[a-zS]/);
  for (const flag of hidden.length > 0 ? ["--no-assume-unchanged", "--no-skip-worktree"] : []) {
    await git.run(["update-index", flag, "-z", "--stdin"], { input: nulSeparated(hidden) });
  }
  return { tracked: new Set(marked(/^/)), sparse: new Set(marked(/^s/i)) };
}

async function inspect(git: Git, record: WorktreeRecord, halfMade: boolean): Promise<KeepReason[]> {
  const { tracked, sparse } = await unhide(git);
  const status = await readStatus(git, WITH_IGNORED);
  const held: Record<Held, Set<string>> = {
    changed: new Set(),
    untracked: new Set(),
    ignored: new Set(),
    nested: new Set(),
  };
  for (const { code, path } of status) {
    const neverWritten = code === " D" && (halfMade || sparse.has(path));
    if (code !== "??" && code !== "!!" && !neverWritten) held.changed.add(path);
  }
  // The disk is the authority on what would be deleted: git is silent about a `.git` or a submodule's folder.
  const listedAs = coveringLookup(status);
  for await (const path of filesUnder(git.folder)) {
    if (path === ".git" || tracked.has(path)) continue;
    const provided = Object.hasOwn(record.provided, path) && record.provided[path];
    if (provided && provided === (await fingerprint(join(git.folder, path)))) continue;
    const entry = listedAs(path);
    held[entry?.code === "??" ? "untracked" : entry?.code === "!!" ? "ignored" : "nested"].add(entry?.path ?? path);
  }
  return (Object.keys(held) as Held[]).flatMap((kind) => {
    const paths = [...held[kind]];
    const more = paths.length > 5 ? ` and ${paths.length - 5} more` : "";
    return paths.length > 0 ? reason(kind, `${MESSAGES[kind]}: ${paths.slice(0, 5).join(", ")}${more}.`, paths) : [];
  });
}

/** Everything in the folder that exists nowhere else. A `halfMade` checkout has no index yet, and may lack files. */
export async function holdings(record: WorktreeRecord, folder: string, halfMade: boolean): Promise<KeepReason[]> {
  const git = (await passiveGit(folder)).with({
    config: { "core.ignoreStat": "false", "core.sparseCheckout": "false" },
  });
  if (!halfMade) return withIndexCopy(git, (copy) => inspect(copy, record, false));
  return withScratchFolder(async (scratch) => {
    const fresh = usingIndex(git, join(scratch, "index"));
    await fresh.run(["read-tree", "HEAD"]);
    return inspect(fresh, record, true);
  });
}

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { ScopeTest } from "../scope/read-scope.ts";
import { realOrMissing, realPaths } from "../scope/real-paths.ts";
import { from } from "./globs.ts";

/** Settings by which a reading command runs a program, or fetches. */
const ACTIVE_SETTING =
  /^(core\.fsmonitor(?!\n(true|false)$)|diff\.external|diff\..*\.(command|textconv)|filter\.|gpg\.(.*\.)?program|hook\.|extensions\.partialclone|remote\..*\.promisor)/;
const SUBMODULE_ENTRY = /(?<=^|\0)160000 [^\t]*\t([^\0]*)/g;

async function git(folder: string, ...args: string[]): Promise<string> {
  // Not started in the folder, where Windows would look for a `git.exe` first.
  const options = {
    cwd: homedir(),
    env: { ...process.env, LC_ALL: "C" },
    timeout: 10_000,
    maxBuffer: 256 * 1024 * 1024,
  };
  return (await promisify(execFile)("git", ["-C", folder, ...args], options)).stdout;
}

async function doubtIn(folder: string, entersSubmodules: boolean, inScope: ScopeTest): Promise<string | undefined> {
  const [settings, places] = await Promise.all([
    git(folder, "config", "--list", "--show-scope", "-z"),
    git(folder, "rev-parse", "--show-toplevel", "--git-path", "hooks/post-index-change"),
  ]);
  const [root = "", hook = ""] = places.split("\n");
  if (!(await inScope(root, true))) return `it reads the repository at ${root}`;
  if (await realOrMissing(from(folder, hook))) return "git may run the repository's post-index-change hook";
  const fields = settings.split("\0");
  const active = fields.find(
    (field, i) => /^(local|worktree)$/.test(fields[i - 1] ?? "") && ACTIVE_SETTING.test(field),
  );
  if (active) return `the repository sets ${active.split("\n")[0]}, by which git may run a program`;
  if (!entersSubmodules) return undefined;

  for (const [, path = ""] of (await git(root, "ls-files", "--stage", "-z")).matchAll(SUBMODULE_ENTRY)) {
    const [submodule, checkedOut] = await realPaths([join(root, path), join(root, path, ".git")]);
    const doubt =
      submodule && checkedOut && submodule.length > root.length && (await doubtIn(submodule, true, inScope));
    if (doubt) return doubt;
  }
  return undefined;
}

/** Why even a reading git command in this folder needs approval, if it does. Asking git this runs nothing. */
export function repositoryDoubt(
  folder: string,
  entersSubmodules: boolean,
  inScope: ScopeTest,
): Promise<string | undefined> {
  return doubtIn(folder, entersSubmodules, inScope).catch((error: { stderr?: string }) =>
    // Outside any repository there are no settings to fear.
    error.stderr?.includes("not a git repository (or any") ? undefined : "its repository could not be inspected",
  );
}

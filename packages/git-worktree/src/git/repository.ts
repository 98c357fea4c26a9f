import { devNull } from "node:os";
import { resolve } from "node:path";
import { GitError } from "../errors.ts";
import { Git, type RunOptions } from "./run.ts";

export interface Repository {
  /** The top of the checkout. */
  root: string;
  gitDir: string;
  commonDir: string;
  objectFormat: string;
}

export const PASSIVE: RunOptions = {
  config: {
    "core.hooksPath": devNull,
    "core.fsmonitor": "false",
    "core.quotePath": "false",
    "log.showSignature": "false",
    "submodule.recurse": "false",
  },
  // A partial clone would otherwise fetch what it lacks, through whatever program its remote names.
  env: { GIT_OPTIONAL_LOCKS: "0", GIT_ALLOW_PROTOCOL: "", GIT_LITERAL_PATHSPECS: "1" },
};

/** For refs and objects. Commands that read or write the checkout's files need `passiveGit`. */
export const plumbing = (folder: string): Git => new Git(folder, PASSIVE);

/** A git that runs no hook, and no program that the repository's own config names. */
export async function passiveGit(folder: string): Promise<Git> {
  const git = plumbing(folder);
  const pattern = "^(filter\\..*\\.(clean|smudge|process|required)|merge\\..*\\.driver|hook\\..*\\.command)$";
  const found = await git.fields(["config", "-z", "--show-scope", "--name-only", "--get-regexp", pattern], {
    accept: [0, 1],
  });
  const keys = found.filter((_, i) => /^(local|worktree)$/.test(found[i - 1] ?? ""));
  const harmless = (key: string): [string, string] =>
    key.startsWith("hook.")
      ? [key.replace(/command$/, "enabled"), "false"]
      : [key, key.endsWith(".driver") ? "false" : ""];
  return git.with({ config: Object.fromEntries(keys.map(harmless)) });
}

/** Git as the user's own terminal runs it, for what the user asked for. */
export const activeGit = (folder: string): Git => new Git(folder, { timeoutMs: 30 * 60_000 });

export async function requireRepository(folder: string): Promise<Repository> {
  const [root = "", gitDir = "", commonDir = "", objectFormat = ""] = await plumbing(folder).lines([
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-dir",
    "--git-common-dir",
    "--show-object-format",
  ]);
  return { root: resolve(root), gitDir: resolve(gitDir), commonDir: resolve(commonDir), objectFormat };
}

export function findRepository(folder: string): Promise<Repository | undefined> {
  return requireRepository(folder).catch((error: unknown) => {
    if (error instanceof GitError && error.code === "not_a_repository") return undefined;
    throw error;
  });
}

export const commitOf = (git: Git, revision: string): Promise<string | undefined> =>
  git.optional(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);

export const currentBranch = async (git: Git): Promise<string | undefined> =>
  (await git.optional(["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "");

/** The checkout that has this branch, if one does. */
export async function checkoutOf(git: Git, branch: string): Promise<string | undefined> {
  const fields = await git.fields(["worktree", "list", "--porcelain", "-z"]);
  const at = fields.indexOf(`branch refs/heads/${branch}`);
  return at < 0 ? undefined : fields[at - 2]?.slice("worktree ".length);
}

export async function countDivergence(git: Git, base: string, tip: string): Promise<{ ahead: number; behind: number }> {
  const counts = await git.text(["rev-list", "--left-right", "--count", "--end-of-options", `${base}...${tip}`, "--"]);
  const [behind = 0, ahead = 0] = counts.split("\t").map(Number);
  return { ahead, behind };
}

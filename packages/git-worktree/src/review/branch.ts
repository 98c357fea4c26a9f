import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { GitError } from "../errors.ts";
import { activeGit, commitOf, countDivergence, currentBranch, plumbing } from "../git/repository.ts";
import type { BranchState, PullRequest } from "../types/index.ts";

export async function readBranch(root: string): Promise<BranchState> {
  const git = plumbing(root);
  const [branch, branches, remotes, remoteHead, upstream] = await Promise.all([
    currentBranch(git),
    git.lines(["for-each-ref", "--sort=-committerdate", "--format=%(refname:lstrip=2)", "refs/heads"]),
    git.lines(["remote"]),
    git.optional(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]),
    git.run(["rev-parse", "--abbrev-ref", "@{upstream}"], { accept: [0, 128] }),
  ]);
  const tracked = upstream.code === 0 ? upstream.stdout.toString().trim() : undefined;
  const usual = [remoteHead?.replace("origin/", ""), "main", "master"].find((name) => name && branches.includes(name));
  const counts = tracked ? await countDivergence(git, "@{upstream}", "HEAD") : { ahead: 0, behind: 0 };
  return { branch, upstream: tracked, ...counts, base: usual ?? remoteHead, branches, remotes };
}

export async function recentSubjects(root: string, count: number): Promise<string[]> {
  const git = plumbing(root);
  return (await commitOf(git, "HEAD")) ? git.lines(["log", "--no-merges", `-${count}`, "--format=%s"]) : [];
}

/** Commits what is staged, with the user's hooks and signing, and gives the commit's id. */
export async function commit(root: string, message: string): Promise<string> {
  if (!message.trim()) throw new GitError("invalid", "A commit needs a message.");
  const git = activeGit(root);
  await git.run(["commit", "--quiet", "--cleanup=whitespace", "--file=-"], { input: message });
  return git.text(["rev-parse", "HEAD"]);
}

/** Pushes the current branch to the branch of the same name, never by force. */
export async function push(root: string): Promise<void> {
  const { branch, remotes, upstream } = await readBranch(root);
  if (!branch) throw new GitError("invalid", "HEAD is detached, so there is no branch to push.");
  const git = activeGit(root);
  const settings = [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`];
  const chosen = await Promise.all(settings.map((key) => git.optional(["config", key])));
  const remote = [...chosen, "origin", remotes[0]].find((name) => name && remotes.includes(name));
  if (!remote) throw new GitError("not_found", "This repository has no remote to push to.");
  const ref = `refs/heads/${branch}`;
  await git.run(["push", ...(upstream ? [] : ["--set-upstream"]), "--", remote, `${ref}:${ref}`]);
}

/** Asks GitHub, through `gh`, for the current branch's pull request. */
export async function findPullRequest(root: string): Promise<PullRequest | undefined> {
  try {
    const { stdout } = await promisify(execFile)("gh", ["pr", "view", "--json", "number,title,url,state,isDraft"], {
      cwd: root,
      env: { ...process.env, GH_PROMPT_DISABLED: "1", NoDefaultCurrentDirectoryInExePath: "1" },
      timeout: 30_000,
    });
    return JSON.parse(stdout) as PullRequest;
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    if (stderr?.includes("no pull requests found")) return undefined;
    if (code === "ENOENT") throw new GitError("not_found", "gh, GitHub's command-line tool, is not installed.");
    throw new GitError("failed", `gh failed: ${stderr?.trim() || message}`);
  }
}

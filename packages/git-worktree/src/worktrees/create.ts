import { randomBytes } from "node:crypto";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { GitError } from "../errors.ts";
import {
  activeGit,
  commitOf,
  currentBranch,
  passiveGit,
  plumbing,
  type Repository,
  requireRepository,
} from "../git/repository.ts";
import { withLock } from "../storage/lock.ts";
import { canonical, exists } from "../storage/paths.ts";
import type { WorktreeRecord } from "../types/index.ts";
import { enterPhase, type Ledger, MARKER_FILE, markerOf } from "./ledger.ts";
import { provide } from "./provide.ts";
import { undoCreation } from "./remove.ts";

export interface CreateOptions {
  /** Any folder of the repository. */
  repo: string;
  /** A folder that does not exist yet, or is empty. */
  path: string;
  /** A branch that does not exist yet. */
  branch: string;
  /** Where the branch starts. The default is the HEAD of `repo`. */
  from?: string | undefined;
  /** The branch to merge back into. The default is `from` if that is a branch, or else the branch of `repo`. */
  base?: string | undefined;
  linkNodeModules?: boolean | undefined;
  /** Lets the repository's own filters and its post-checkout hook run. */
  trusted?: boolean | undefined;
  /** Where the ledger is kept. The default is inside the repository's git dir. */
  stateDir?: string | undefined;
}

async function plan(options: CreateOptions, repository: Repository, path: string): Promise<WorktreeRecord> {
  const { branch, from = "HEAD" } = options;
  const git = plumbing(repository.root);
  const [head, current, fromBranch, taken, format, folderExisted] = await Promise.all([
    commitOf(git, from),
    currentBranch(git),
    commitOf(git, `refs/heads/${from}`),
    commitOf(git, `refs/heads/${branch}`),
    git.run(["check-ref-format", `refs/heads/${branch}`], { accept: [0, 1] }),
    exists(path),
  ]);
  if (format.code !== 0 || /^(-|HEAD$|@$)/.test(branch)) {
    throw new GitError("invalid", `"${branch}" is not a valid branch name.`);
  }
  if (!head && from === "HEAD") {
    throw new GitError("no_commits", `${repository.root} has no commits yet, and a worktree starts from one.`);
  }
  if (!head) throw new GitError("not_found", `There is no commit "${from}".`);
  if (taken) throw new GitError("exists", `The branch ${branch} already exists.`);
  if (folderExisted && (await readdir(path).catch(() => [path])).length > 0) {
    throw new GitError("exists", `${path} already exists and is not an empty folder.`);
  }
  return {
    id: randomBytes(12).toString("hex"),
    phase: "creating",
    repo: repository.root,
    commonDir: repository.commonDir,
    path,
    branch,
    head,
    base: options.base ?? (fromBranch ? from : current),
    createdAt: Date.now(),
    folderExisted,
    provided: {},
  };
}

async function build(ledger: Ledger, record: WorktreeRecord, options: CreateOptions): Promise<void> {
  const { path, branch, head } = record;
  const git = plumbing(record.repo);
  await mkdir(path, { recursive: true });
  // Two `git worktree add` at once can trip over each other's half-written git dirs.
  await withLock(record.commonDir, async () => {
    await git.run(["update-ref", "--create-reflog", "-m", markerOf(record), `refs/heads/${branch}`, head, ""]);
    await git.run(["worktree", "add", "--quiet", "--no-checkout", "--", path, branch]);
  });
  record.gitDir = (await requireRepository(path)).gitDir;
  await writeFile(join(record.gitDir, MARKER_FILE), record.id);
  await ledger.write(record);
  const inside = options.trusted ? activeGit(path) : await passiveGit(path);
  // Unlike `reset --hard`, this stops at a file that someone has put there meanwhile.
  await inside.run(["read-tree", "-m", "-u", "--no-recurse-submodules", "HEAD"], {
    config: { "checkout.workers": "0" },
    timeoutMs: 30 * 60_000,
  });
  await provide(record, options.linkNodeModules ?? false);
  if (options.trusted) {
    await inside.run(["hook", "run", "--ignore-missing", "post-checkout", "--", "0".repeat(head.length), head, "1"]);
  }
}

export async function create(ledger: Ledger, repository: Repository, options: CreateOptions): Promise<WorktreeRecord> {
  const path = await canonical(resolve(options.path));
  return withLock(path, async () => {
    const record = await plan(options, repository, path);
    await ledger.write(record);
    try {
      await build(ledger, record, options);
    } catch (error) {
      await undoCreation(ledger, record);
      throw error;
    }
    await enterPhase(ledger, record, "ready");
    return record;
  });
}

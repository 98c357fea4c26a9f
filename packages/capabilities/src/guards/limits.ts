import { mkdir, readFile, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findRepository } from "@pi-workbench/git-worktree";
import { CREDENTIAL_FILES, contains } from "@pi-workbench/policy/files";

/** Real paths. */
export interface Limits {
  /** Workspaces and the temp folder. */
  folders: string[];
  /** Those, and the repository of a workspace that is a linked worktree. */
  writable: string[];
  /** Read-only, though inside those, since git or pi would run what is put there outside the sandbox. */
  protected: string[];
  secret: string[];
}

/** The repository, if `folder` is the top of a linked worktree. A `.git` file proves nothing unless it is pointed back at. */
async function gitFoldersOf(folder: string): Promise<{ gitDir: string; commonDir: string } | undefined> {
  const repository = await findRepository(folder).catch(() => undefined);
  if (repository?.root !== folder) return undefined;
  const { gitDir } = repository;
  const back = await readFile(join(gitDir, "gitdir"), "utf8").catch(() => "");
  return back && resolve(gitDir, back.trim()) === join(folder, ".git") ? repository : undefined;
}

/** A subagent may write in a worktree of the project that was made for it. */
async function workspacesOf(project: string, worktree: string | undefined): Promise<string[]> {
  if (!worktree) return [project];
  const [ours, theirs] = await Promise.all(
    [project, worktree].map((folder) => findRepository(folder).catch(() => undefined)),
  );
  return theirs && theirs.commonDir === ours?.commonDir ? [project, theirs.root] : [project];
}

export async function limitsOf(paths: { project: string; worktree?: string; agentDir: string }): Promise<Limits> {
  const [project = "", agentDir = "", temp = ""] = await Promise.all(
    [paths.project, paths.agentDir, tmpdir()].map((path) => realpath(path)),
  );
  const workspaces = await workspacesOf(project, paths.worktree);
  const folders = [...workspaces, temp];
  const limits: Limits = {
    folders,
    writable: [...folders],
    protected: [],
    secret: CREDENTIAL_FILES.map((name) => join(agentDir, name)),
  };
  const protectGit = (folder: string): number => limits.protected.push(join(folder, "hooks"), join(folder, "config"));
  for (const workspace of workspaces) {
    // Only what exists can be mounted read-only.
    await mkdir(join(workspace, ".pi"), { recursive: true });
    limits.protected.push(join(workspace, ".pi"));
    const linked = await gitFoldersOf(workspace);
    protectGit(linked?.commonDir ?? join(workspace, ".git"));
    if (!linked) continue;
    limits.writable.push(linked.commonDir);
    limits.protected.push(join(workspace, ".git"), join(linked.gitDir, "commondir"));
  }
  if (!workspaces.some((workspace) => contains(agentDir, workspace))) limits.protected.push(agentDir);
  return limits;
}

import { lstat, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { contains, realOrMissing, toolPath } from "./real-paths.ts";

/** git and pi run what these folders hold. Some file systems ignore case, trailing dots and stream names. */
const PROTECTED_FOLDER = /^\.(git|pi)[. ]*(:.*)?$/i;

/** Where a write to `path` lands. Undefined behind a dangling link, which would create its target. */
async function destination(path: string): Promise<string | undefined> {
  const real = await realOrMissing(path);
  if (real !== undefined) return real;
  if (dirname(path) === path || (await lstat(path).catch(() => undefined))) return undefined;
  const parent = await destination(dirname(path));
  return parent && join(parent, basename(path));
}

/** Whether `write` or `edit` would change an ordinary file of the project, and nothing else. */
export async function isProjectFile(
  input: string,
  { cwd, agentDir, mustExist }: { cwd: string; agentDir: string; mustExist: boolean },
): Promise<boolean> {
  const path = toolPath(input, cwd);
  if (path === undefined) return false;
  const [target, project, agent] = await Promise.all([path, cwd, agentDir].map(destination));
  if (!target || !project || !agent || !contains(project, target)) return false;
  // A project may live in the agent folder, as a worktree does. Otherwise that folder holds the rules themselves.
  if (contains(project, join(agent, "workbench")) && contains(agent, target)) return false;
  const names = [relative(cwd, path), relative(project, target)].flatMap((route) => route.split(sep));
  if (names.some((name) => PROTECTED_FOLDER.test(name))) return false;
  const stats = await stat(target).catch(() => undefined);
  // A hard link's other names could be anywhere: pnpm's are in a store that all projects share.
  return stats ? stats.isFile() && stats.nlink === 1 : !mustExist;
}

const WINDOWS_PATH = /^([a-z]:([\\/]|$)|\\\\)/i;

/**
 * Equal for two spellings of one project folder. The path's own form decides whether case matters,
 * because sessions get copied between systems.
 */
export function projectKey(cwd: string): string {
  const path = WINDOWS_PATH.test(cwd) ? cwd.replaceAll("\\", "/").toLowerCase() : cwd;
  let end = path.length;
  while (end > 1 && path[end - 1] === "/") end--;
  return path.slice(0, end);
}

export function projectName(cwd: string): string {
  return cwd.split(/[\\/]/).findLast(Boolean) ?? cwd;
}

/** For a folder under `<repository>.worktrees/<name>`: the matching folder of the repository, and that name. */
export function locateWorktree(cwd: string): { repository: string; name: string } | undefined {
  const [, root, name, within] = /^(.*[^\\/])\.worktrees[\\/]([^\\/]+)(.*)$/s.exec(cwd) ?? [];
  return name === undefined ? undefined : { repository: `${root}${within}`, name };
}

/** The folder itself, unless it is in a worktree. */
export const repositoryOf = (cwd: string): string => locateWorktree(cwd)?.repository ?? cwd;

import { GitError } from "../errors.ts";
import { passiveGit } from "../git/repository.ts";

export interface HistoryQuery {
  command: "log" | "show" | "diff";
  /** Commits, ranges or, for `show`, `commit:path`. */
  revisions?: string[];
  /** Taken literally, from the folder. */
  paths?: string[];
  /** Names and counts of changed lines, instead of a patch. */
  stat?: boolean;
  /** `diff`: the index instead of the working files. */
  staged?: boolean;
  /** `log`: at most this many commits, with this text in their message. */
  limit?: number;
  grep?: string;
  /** The output is cut here. */
  maxBytes: number;
}

const INERT = ["--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short", "--ignore-submodules=dirty"];

/** `git log`, `show` or `diff`, as text and within one folder. It changes nothing, and runs no program but git. */
export async function readHistory(folder: string, query: HistoryQuery): Promise<{ text: string; cut: boolean }> {
  const { command, revisions = [], paths = [], stat, staged, limit = 20, grep, maxBytes } = query;
  const git = await passiveGit(folder);
  // Outside a repository, or given a path outside it, `git diff` would compare any two files.
  const prefix = await git.text(["rev-parse", "--show-prefix"]);
  const inside = (path: string): boolean => !/^([\\/]|[a-z]:)|(^|[\\/])\.\.([\\/]|$)/i.test(path);
  const outside = paths.find((path) => !inside(path));
  if (outside) throw new GitError("invalid", `${outside} must be a path inside the folder, relative to it.`);
  for (const revision of revisions) {
    const path = /:(.*)/s.exec(revision)?.[1];
    if (revision.startsWith("-") || !inside(revision)) throw new GitError("invalid", `${revision} is not a revision.`);
    if (path !== undefined && !(inside(path) && (path.startsWith(prefix) || path.startsWith("./"))))
      throw new GitError("invalid", `${revision} is outside the folder. Write it as commit:./path.`);
  }
  const options = {
    log: [
      `--max-count=${limit}`,
      "--date=short",
      "--format=%h %ad %an: %s%d",
      ...(grep ? ["--fixed-strings", "--regexp-ignore-case", `--grep=${grep}`] : []),
    ],
    show: ["--format=medium"],
    diff: staged ? ["--cached"] : [],
  }[command];
  const scope = paths.length === 0 && prefix ? ["."] : paths;
  const args = [command, ...INERT, ...options, ...(stat ? ["--stat=160"] : []), ...revisions, "--", ...scope];
  const { stdout } = await git.run(args, { maxBytes, cut: true, timeoutMs: 30_000 });
  return { text: stdout.subarray(0, maxBytes).toString(), cut: stdout.length > maxBytes };
}

import { join } from "node:path";
import { checkoutAt, createRepository, numberedLines } from "../../../test-support/repository.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { type Checkpoints, createWorktree, openCheckpoints } from "../src/index.ts";

export const FILES = { "a.txt": numberedLines(30), "b.txt": "b\n", ".gitignore": ".env\nnode_modules/\n*.log\n" };

export function useProject(files: Record<string, string | Buffer> | null = FILES) {
  const { home } = useSandbox();
  const repo = createRepository(join(home, "-my 项目"), files ?? undefined);
  const stateDir = join(home, "state");
  return {
    home,
    repo,
    stateDir,
    checkpoints: (limits = {}) => openCheckpoints({ folder: repo.root, stateDir, ...limits }),
    async worktree(branch = "task", options = {}) {
      const worktree = await createWorktree({ repo: repo.root, path: join(home, `-树 ${branch}`), branch, ...options });
      return { worktree, tree: checkoutAt(worktree.path) };
    },
  };
}

/** A turn with one tool call: a shell command, unless it names the paths that it writes. */
export async function agentTurn(
  checkpoints: Checkpoints,
  tool: () => unknown,
  { session = "s", paths = undefined } = {},
) {
  const turn = checkpoints.beginTurn({ session });
  await turn.toolStarts(paths?.map((path) => join(checkpoints.root, path)));
  await tool();
  await turn.toolEnded();
  await turn.end();
  return { session, turn: turn.id };
}

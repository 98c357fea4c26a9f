import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { createWorktree, listChanges, openCheckpoints } from "@pi-workbench/git-worktree";
import { median, type Row } from "../table.ts";
import { git, pathOf } from "./repository.ts";

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each case takes turns with the git command that it is compared with. */
export async function libraryRows(folder: string, repo: string, runs: number): Promise<Row[]> {
  const samples = new Map<string, { ours: number[]; peer: number[]; within?: number }>();
  async function compare(
    name: string,
    within: number | undefined,
    ours: () => unknown,
    peer: () => unknown,
  ): Promise<void> {
    const sample = samples.get(name) ?? { ours: [], peer: [], within };
    const sides = [async () => sample.ours.push(await timed(ours)), async () => sample.peer.push(await timed(peer))];
    for (const side of sample.ours.length % 2 ? sides.reverse() : sides) await side();
    samples.set(name, sample);
  }
  const status = (): string => git(repo, "status");
  const checkpoints = await openCheckpoints({ folder: repo, stateDir: join(folder, "state") });
  async function checkpoint(name: string, within?: number): Promise<void> {
    let end = async (): Promise<void> => {};
    const begin = (): Promise<void> => {
      const turn = checkpoints.beginTurn({ session: "bench" });
      end = () => turn.end();
      return turn.ready;
    };
    await compare(name, within, begin, status);
    await end();
  }

  await checkpoint("The first checkpoint ever (git status)");
  for (let run = 0; run < runs; run++) {
    await checkpoint("Checkpoint, nothing changed (git status)", 2);
    for (let i = 0; i < 10; i++) appendFileSync(join(repo, pathOf(run * 10 + i)), "// edited\n");
    // Git rereads a file that changed in the same second as its index, which would burden whichever ran first.
    await pause(1100);
    await checkpoint("Checkpoint, 10 files changed (git status)", 2);
    await compare("List the changes (git status)", undefined, () => listChanges(repo, { of: "unstaged" }), status);
  }
  git(repo, "checkout", "--quiet", ".");

  for (let run = 0; run < Math.min(runs, 3); run++) {
    const plain = join(folder, "plain");
    let remove = async (): Promise<unknown> => undefined;
    const create = async (): Promise<void> => {
      const worktree = await createWorktree({ repo, path: join(folder, "ours"), branch: `ours-${run}` });
      remove = () => worktree.remove();
    };
    await compare("Create (git worktree add)", 1.2, create, () =>
      git(repo, "worktree", "add", "-b", `plain-${run}`, plain),
    );
    await compare("Remove (git worktree remove)", undefined, remove, () => git(repo, "worktree", "remove", plain));
  }
  return [...samples].map(([name, { ours, peer, within }]) => ({
    name,
    ours: median(ours),
    peer: median(peer),
    unit: "ms",
    limit: within && within * median(peer),
  }));
}

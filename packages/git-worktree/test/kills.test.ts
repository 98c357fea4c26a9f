import { execFile, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { listWorktrees, openCheckpoints } from "../src/index.ts";
import { agentTurn, FILES, useProject } from "./project.ts";

// Hundreds of git commands each, which a busy machine starts slowly.
vi.setConfig({ testTimeout: 300_000 });

/** Kills an operation after its first step, then after its second, and so on until it gets to finish. */
async function atEveryStep(operation: string, scenario) {
  let killed = true;
  let nth = 0;
  while (killed) {
    nth++;
    const project = useProject();
    const { repo, stateDir, home } = project;
    await scenario(project, (more = {}) => {
      const job = JSON.stringify({ operation, nth, repo: repo.root, path: join(home, "tree"), stateDir, ...more });
      const { signal, stderr } = spawnSync(process.execPath, [join(import.meta.dirname, "mortal.mjs"), job], {
        encoding: "utf8",
      });
      expect(stderr).not.toContain("Error");
      killed = signal === "SIGKILL";
    });
  }
  expect(nth).toBeGreaterThan(1);
}

const survivor = async ({ repo }) => (await listWorktrees({ repo: repo.root })).worktrees[0];

async function expectRemovable(project, path) {
  const worktree = await survivor(project);
  if (worktree) expect(await worktree.remove()).toEqual({ removed: true });
  expect([existsSync(path), project.repo.git("branch", "--list", "task")]).toEqual([false, ""]);
  expect(project.repo.git("worktree", "list").split("\n")).toHaveLength(1);
}

test("of two processes that create the same worktree, one is refused and leaves the other's alone", async () => {
  const project = useProject();
  const job = JSON.stringify({ operation: "create", repo: project.repo.root, path: join(project.home, "tree") });
  const create = () => promisify(execFile)(process.execPath, [join(import.meta.dirname, "mortal.mjs"), job]);
  const results = await Promise.allSettled([create(), create()]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await (await survivor(project)).state()).condition).toBe("ready");
});

test("a killed creation is taken back", () =>
  atEveryStep("create", async (project, run) => {
    run();
    await expectRemovable(project, join(project.home, "tree"));
  }));

test("a killed removal is finished or taken back", () =>
  atEveryStep("remove", async (project, run) => {
    const { worktree } = await project.worktree();
    run();
    await expectRemovable(project, worktree.path);
  }));

test.each(["discard", "restore"])("a killed %s loses nothing", (operation) =>
  atEveryStep(operation, async (project, run) => {
    const { worktree, tree } = await project.worktree();
    tree.write({ "b.txt": "mine", ".env": "secret" });
    if (operation === "restore") await worktree.discard();
    run();
    const found = await survivor(project);
    if (found.record.phase === "discarded") await found.restore();
    expect([tree.git("status", "--porcelain", "--branch"), tree.read(".env")]).toEqual(["## task\n M b.txt", "secret"]);
  }),
);

test("a killed merge has happened or has not", () =>
  atEveryStep("merge", async ({ repo, worktree }, run) => {
    (await worktree()).tree.commit({ agent: "agent" });
    repo.commit({ user: "user" });
    repo.write({ "b.txt": "mine" });
    run();
    expect([repo.git("status", "--porcelain"), repo.read("b.txt")]).toEqual([" M b.txt", "mine"]);
  }));

test.each(["rewind", "revert"])("a killed %s can be undone", (operation) =>
  atEveryStep(operation, async ({ repo, checkpoints: open }, run) => {
    const checkpoints = await open();
    run({ request: await agentTurn(checkpoints, () => repo.write({ "a.txt": "A", "b.txt": "B", c: "C" })) });
    const [rewrite] = await checkpoints.rewrites("s");
    await checkpoints.undo(rewrite.id);
    expect(["a.txt", "b.txt", "c"].map(repo.read)).toEqual(["A", "B", "C"]);
  }),
);

test("checkpoints go on after a kill in the middle of one", () =>
  atEveryStep("turn", async ({ repo, stateDir }, run) => {
    run();
    repo.write({ "b.txt": "mine" });
    const checkpoints = await openCheckpoints({ folder: repo.root, stateDir });
    await agentTurn(checkpoints, () => repo.write({ "a.txt": "agent" }));
    await checkpoints.rewind({ session: "s", turn: (await checkpoints.turns("s"))[0].id });
    expect(["a.txt", "b.txt"].map(repo.read)).toEqual([FILES["a.txt"], "mine"]);
  }));

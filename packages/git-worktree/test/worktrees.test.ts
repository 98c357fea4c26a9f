import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkoutAt, createRepository, numberedLines } from "../../../test-support/repository.ts";
import { createWorktree, listWorktrees } from "../src/index.ts";
import { FILES, useProject } from "./project.ts";

const kinds = (removal) => removal.details?.map(({ kind }) => kind);

test("creates three at once, and removes them without a trace", async () => {
  const { repo, worktree, home } = useProject();
  const made = await Promise.all(["one", "功能/two", "three"].map((branch) => worktree(branch)));
  expect(made.map(({ tree }) => tree.git("status", "--porcelain", "--branch"))).toEqual([
    "## one",
    "## 功能/two",
    "## three",
  ]);
  expect(made[0].tree.read("a.txt")).toBe(FILES["a.txt"]);
  expect((await listWorktrees({ repo: repo.root })).worktrees).toHaveLength(3);
  for (const { worktree } of made) expect(await worktree.remove()).toEqual({ removed: true });
  expect(repo.git("branch", "--format=%(refname:short)")).toBe("main");
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(readdirSync(home).filter((name) => /one|three/.test(name))).toEqual([]);
});

test.each([
  ["a changed file", "changed", (tree) => tree.write({ "b.txt": "mine" })],
  ["an untracked file", "untracked", (tree) => tree.write({ "-new 文件": "mine" })],
  ["an ignored file", "ignored", (tree) => tree.write({ "node_modules/x/y": "mine" })],
  ["a repository inside a tracked folder", "nested", (tree) => tree.write({ "src/.git/notes": "mine" })],
  ["a detached HEAD", "detached", (tree) => tree.git("checkout", "--detach")],
  ["another branch", "identity", (tree) => tree.git("checkout", "-b", "other")],
  ["a lock", "locked", (tree) => tree.git("worktree", "lock", tree.root)],
  ["a git error", "error", (tree) => checkoutAt(tree.git("rev-parse", "--git-dir")).write({ index: "junk" })],
  ...["--assume-unchanged", "--skip-worktree"].map((flag) => [
    `a change hidden by ${flag}`,
    "changed",
    (tree) => [tree.git("update-index", flag, "b.txt"), tree.write({ "b.txt": "mine" })],
  ]),
  [
    "its branch made again at the same commit",
    "identity",
    (tree) => [tree.git("checkout", "--detach"), tree.git("branch", "-D", "task"), tree.git("checkout", "-b", "task")],
  ],
])("keeps a worktree with %s", async (_, kind, act) => {
  const { worktree, tree } = await useProject({ ...FILES, "src/x": "x" }).worktree();
  act(tree);
  expect(kinds(await worktree.remove())).toEqual([kind]);
  expect(tree.read("a.txt")).toBe(FILES["a.txt"]);
});

test("leaves alone the user's own worktree at our path", async () => {
  const project = useProject();
  const { worktree, tree } = await project.worktree();
  project.repo.git("worktree", "remove", worktree.path);
  project.repo.git("worktree", "add", worktree.path, "task");
  expect(kinds(await worktree.remove())).toEqual(["identity"]);
  await expect(worktree.discard()).rejects.toMatchObject({ code: "not_ours" });
  expect((await worktree.state()).condition).toBe("foreign");
  expect(tree.read("b.txt")).toBe("b\n");
});

test("keeps a branch with unmerged commits, even when the folder was deleted by hand", async () => {
  const project = useProject();
  const { worktree, tree } = await project.worktree();
  tree.commit({ c: "c" });
  rmSync(worktree.path, { recursive: true });
  expect((await worktree.state()).condition).toBe("missing");
  expect(await worktree.remove()).toEqual({ removed: true });
  expect(project.repo.git("show", "task:c")).toBe("c");
});

test("says why it cannot create one, and changes nothing", async () => {
  const project = useProject();
  project.repo.git("branch", "taken");
  const full = checkoutAt(join(project.home, "full"));
  full.write({ mine: "mine" });
  await expect(project.worktree("taken")).rejects.toMatchObject({ code: "exists" });
  await expect(project.worktree("taken/below")).rejects.toMatchObject({ code: "failed" });
  await expect(project.worktree("-dash")).rejects.toMatchObject({ code: "invalid" });
  await expect(project.worktree("x", { path: full.root })).rejects.toMatchObject({ code: "exists" });
  await expect(project.worktree("x", { repo: full.root })).rejects.toMatchObject({ code: "not_a_repository" });
  await expect(useProject(null).worktree()).rejects.toMatchObject({ code: "no_commits" });
  expect(project.repo.git("branch", "--format=%(refname:short)")).toBe("main\ntaken");
  expect(full.read("mine")).toBe("mine");
  expect((await listWorktrees({ repo: project.repo.root })).worktrees).toEqual([]);
});

test("without git, it says so and keeps what there is", async () => {
  const project = useProject();
  const { worktree } = await project.worktree();
  vi.stubEnv("PATH", project.home);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(project.worktree("other")).rejects.toMatchObject({ code: "git_missing" });
  expect((await worktree.remove()).reasons[0]).toContain("git is not installed");
});

test("runs the repository's programs only if it is trusted, and undoes a checkout that fails", async () => {
  const project = useProject({ ...FILES, ".gitattributes": "b.txt filter=x\n" });
  const { repo, home } = project;
  repo.git("config", "filter.x.smudge", `touch '${home}/ran'; false`);
  repo.git("config", "filter.x.required", "true");
  repo.write({ ".git/hooks/reference-transaction": `#!/bin/sh\ntouch '${home}/ran'` });
  chmodSync(join(repo.root, ".git/hooks/reference-transaction"), 0o755);
  await (await project.worktree()).worktree.remove();
  expect(existsSync(join(home, "ran"))).toBe(false);

  const path = join(home, "empty");
  mkdirSync(path);
  await expect(createWorktree({ repo: repo.root, path, branch: "x", trusted: true })).rejects.toThrow("filter");
  expect(readdirSync(path)).toEqual([]);
  expect(repo.git("branch", "--list", "x")).toBe("");
});

test("copies and links what is asked for, and only touched copies block removal", async () => {
  const project = useProject({ ...FILES, ".worktreeinclude": ".env\nnotes\n" });
  project.repo.write({ ".env": "KEY=1", "x.log": "log", notes: "not ignored", "node_modules/m/i.js": "m" });
  const { worktree, tree } = await project.worktree("task", { linkNodeModules: true });
  expect([".env", "x.log", "notes"].map(tree.read)).toEqual(["KEY=1", undefined, undefined]);
  expect(readlinkSync(join(tree.root, "node_modules/m"))).toBe(join(project.repo.root, "node_modules/m"));
  expect(tree.git("status", "--porcelain")).toBe("");
  expect(await worktree.runSetup("echo 2 >> .env; echo done; exit 3")).toEqual({ exitCode: 3, output: "done\n" });
  expect((await worktree.remove()).details).toMatchObject([{ kind: "ignored", paths: [".env"] }]);
  tree.write({ ".env": "KEY=1" });
  expect(await worktree.remove()).toEqual({ removed: true });
  expect(project.repo.read("node_modules/m/i.js")).toBe("m");
});

test("a discard keeps everything, a submodule's work included, through git gc", async () => {
  const project = useProject();
  const library = createRepository(join(project.home, "library"), { l: "l" });
  project.repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "sub");
  project.repo.commit({});
  expect(await (await project.worktree("idle")).worktree.remove()).toEqual({ removed: true });
  const { worktree, tree } = await project.worktree();
  tree.git("-c", "protocol.file.allow=always", "submodule", "update", "--init");
  tree.write({ "sub/l": "mine", "b.txt": "staged" });
  tree.git("add", "b.txt");
  tree.write({ "b.txt": "unstaged", ".env": "secret", new: "new" });
  const status = tree.git("status", "--porcelain", "--branch");
  expect(kinds(await worktree.remove())).toContain("nested");

  await worktree.discard();
  expect(existsSync(worktree.path)).toBe(false);
  expect(project.repo.git("branch", "--list", "task")).toBe("");
  project.repo.git("gc", "--prune=now");
  await worktree.restore();
  expect(tree.git("status", "--porcelain", "--branch")).toBe(status);
  expect([tree.git("show", ":b.txt"), ...["b.txt", ".env", "sub/l"].map(tree.read)]).toEqual([
    "staged",
    "unstaged",
    "secret",
    "mine",
  ]);

  await worktree.discard();
  await worktree.purge();
  expect(project.repo.git("for-each-ref", "refs/pi-workbench")).toBe("");
  expect(readdirSync(project.home).filter((name) => name.includes("task"))).toEqual([]);
});

test("a hand-off's patch rebuilds the worktree", async () => {
  const project = useProject();
  const { worktree, tree } = await project.worktree();
  tree.commit({ "b.txt": "committed\n" });
  tree.write({ "image.bin": Buffer.from([0, 255, 1]), ".env": "secret" });
  const folder = join(project.home, "handoff");
  const handoff = await worktree.writeHandoff(folder);
  expect(handoff).toMatchObject({ head: tree.git("rev-parse", "HEAD"), untracked: ["image.bin"], ignored: [".env"] });
  expect(handoff.stat).toContain("2 files changed");
  project.repo.git("apply", join(folder, handoff.patch));
  expect(readFileSync(join(project.repo.root, "image.bin"))).toEqual(Buffer.from([0, 255, 1]));
  expect(project.repo.read("b.txt")).toBe("committed\n");
});

test.each([false, true])("merges (squash: %s) around the user's uncommitted work", async (squash) => {
  const { repo, worktree: make } = useProject();
  const { worktree, tree } = await make();
  tree.commit({ "a.txt": numberedLines(30, { 2: "agent" }) }, "Agent's work");
  repo.commit({ "a.txt": numberedLines(30, { 20: "user" }) });
  repo.write({ "b.txt": "staged" });
  repo.git("add", "b.txt");
  repo.write({ "b.txt": "unstaged", loose: "loose" });
  expect(await worktree.merge({ squash })).toMatchObject({ merged: true });
  expect(repo.read("a.txt")).toBe(numberedLines(30, { 2: "agent", 20: "user" }));
  expect(repo.git("status", "--porcelain")).toBe("MM b.txt\n?? loose");
  expect(repo.git("log", "-1", "--format=%p").split(" ")).toHaveLength(squash ? 1 : 2);
  expect((await worktree.state()).merged).toBe(true);
});

test("shows conflicts and work in the way, and merges nothing", async () => {
  const { repo, worktree: make } = useProject();
  const { worktree, tree } = await make();
  tree.write({ ".env": "theirs" });
  tree.git("add", "--force", ".env");
  tree.commit({ "b.txt": "agent\n", "a.txt": "agent\n" });
  repo.commit({ "b.txt": "user\n" });
  repo.write({ "a.txt": "uncommitted", ".env": "mine" });
  const head = repo.git("rev-parse", "HEAD");
  expect(await worktree.merge()).toMatchObject({
    merged: false,
    preview: { conflicts: ["b.txt"], blockedBy: ["a.txt", ".env"] },
  });
  expect([repo.git("rev-parse", "HEAD"), repo.read("a.txt"), repo.read(".env")]).toEqual([head, "uncommitted", "mine"]);
});

test("merges into a branch that is not checked out, unless it is being rebased", async () => {
  const { repo, worktree: create } = useProject();
  const { worktree, tree } = await create();
  tree.commit({ "task.txt": "task\n" });
  repo.commit({ "b.txt": "later\n" });
  repo.git("-c", "sequence.editor=echo break >", "rebase", "--interactive", "HEAD");
  await expect(worktree.merge({})).rejects.toThrow(/refusing/i);
  repo.git("rebase", "--abort");
  repo.git("checkout", "--detach");
  expect(await worktree.merge({})).toMatchObject({ merged: true });
  expect(repo.git("show", "main:task.txt")).toContain("task");
});

import { chmodSync, existsSync, readFileSync, renameSync, rmSync, utimesSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkoutAt, numberedLines } from "../../../test-support/repository.ts";
import * as review from "../src/index.ts";
import { agentTurn, FILES, useProject } from "./project.ts";

const [STAGED, UNSTAGED] = [{ of: "staged" }, { of: "unstaged" }] as const;
const listed = async (root, comparison) =>
  (await review.listChanges(root, comparison)).map(
    (c) => `${c.kind} ${c.path} ${c.binary ? "binary" : `+${c.added} -${c.removed}`}`,
  );

test("lists renames, binaries and untracked files without touching the index or running a program", async () => {
  const { repo, home, checkpoints } = useProject({ ...FILES, same: "same", ".gitattributes": "* filter=x diff=x\n" });
  repo.git("checkout", "-b", "work");
  repo.commit({ "b.txt": "committed\n" });
  for (const key of ["filter.x.clean", "diff.x.textconv", "diff.external", "core.fsmonitor"])
    repo.git("config", key, `touch '${home}/ran'`);
  renameSync(join(repo.root, "a.txt"), join(repo.root, "-é *.txt"));
  repo.write({ "p.png": Buffer.from([0, 1]) });
  utimesSync(join(repo.root, "same"), 1, 1);
  const index = readFileSync(join(repo.root, ".git/index"));
  expect(await listed(repo.root, UNSTAGED)).toEqual(["renamed -é *.txt +0 -0", "added p.png binary"]);
  expect(await listed(repo.root, { of: "branch", base: "main" })).toContain("modified b.txt +1 -1");
  expect(await review.readVersion(repo.root, UNSTAGED, "p.png", "new")).toEqual(Buffer.from([0, 1]));
  expect(await review.readVersion(repo.root, UNSTAGED, "p.png", "old")).toBeUndefined();
  expect(await review.fileStatuses(repo.root)).toContainEqual({ path: "p.png", status: "untracked" });
  await agentTurn(await checkpoints(), () => repo.write({ same: "other" }));
  expect(readFileSync(join(repo.root, ".git/index"))).toEqual(index);
  expect(existsSync(join(home, "ran"))).toBe(false);
});

test("stages, unstages and reverts one hunk of a file that is not UTF-8, and undoes the revert", async () => {
  const path = "-é a.txt";
  const text = (edits) => Buffer.from(numberedLines(30, { 3: "café\r", ...edits }), "latin1");
  const { repo, checkpoints: open } = useProject({ [path]: text({}) });
  const hunkOf = async (comparison, hunk) => ({
    path,
    hunk,
    digest: (await review.readDiff(repo.root, comparison, { path })).digest,
  });
  const both = text({ 2: "one", 25: "two" });
  repo.write({ [path]: both });
  const first = await hunkOf(UNSTAGED, 0);
  await review.stage(repo.root, [first]);
  expect(await review.readVersion(repo.root, STAGED, path, "new")).toEqual(text({ 2: "one" }));
  await expect(review.stage(repo.root, [first])).rejects.toMatchObject({ code: "stale" });
  await review.unstage(repo.root, [await hunkOf(STAGED, 0)]);
  expect(await listed(repo.root, STAGED)).toEqual([]);

  const checkpoints = await open();
  const id = await review.revert(checkpoints, "s", await hunkOf(UNSTAGED, 1));
  expect(readFileSync(join(repo.root, path))).toEqual(text({ 2: "one" }));
  await checkpoints.undo(id);
  expect(readFileSync(join(repo.root, path))).toEqual(both);
});

test("reverts a new file and a deletion, and undoes both", async () => {
  const { repo, checkpoints: open } = useProject();
  const checkpoints = await open();
  repo.write({ new: "new" });
  rmSync(join(repo.root, "b.txt"));
  const ids = [
    await review.revert(checkpoints, "s", { path: "new" }),
    await review.revert(checkpoints, "s", { path: "b.txt" }),
  ];
  expect(repo.git("status", "--porcelain")).toBe("");
  for (const id of ids) await checkpoints.undo(id);
  expect([repo.read("new"), repo.read("b.txt")]).toEqual(["new", undefined]);
  await expect(review.revert(checkpoints, "s", { path: "../outside" })).rejects.toMatchObject({ code: "invalid" });
});

test("lists a conflict once", async () => {
  const { repo } = useProject();
  repo.git("checkout", "-b", "other");
  repo.commit({ "b.txt": "other\n" });
  repo.git("checkout", "main");
  repo.commit({ "b.txt": "main\n" });
  expect(() => repo.git("merge", "other")).toThrow();
  expect(await listed(repo.root, UNSTAGED)).toEqual(["conflicted b.txt +4 -0"]);
});

test("makes a first commit, pushes it, and finds the pull request", async () => {
  const { repo, home } = useProject(null);
  repo.write({ a: "a\n", "*": "b\n" });
  await review.stage(repo.root, [{ path: "a" }, { path: "*" }]);
  await review.unstage(repo.root, [{ path: "*" }]);
  expect(await listed(repo.root, STAGED)).toEqual(["added a +1 -0"]);
  await review.commit(repo.root, "--first\n\n# kept");
  expect(repo.git("log", "--format=%B")).toBe("--first\n\n# kept");
  await expect(review.push(repo.root)).rejects.toThrow("no remote");
  repo.git("init", "--bare", join(home, "remote"));
  repo.git("remote", "add", "origin", join(home, "remote"));
  await review.push(repo.root);
  expect(await review.readBranch(repo.root)).toMatchObject({ branch: "main", upstream: "origin/main", ahead: 0 });

  const bin = checkoutAt(join(home, "bin"));
  bin.write({ gh: `#!/bin/sh\necho '{"number":7}'` });
  chmodSync(join(bin.root, "gh"), 0o755);
  vi.stubEnv("PATH", bin.root + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await review.findPullRequest(repo.root)).toEqual({ number: 7 });
  bin.write({ gh: "#!/bin/sh\necho 'no pull requests found for branch' >&2; exit 1" });
  expect(await review.findPullRequest(repo.root)).toBeUndefined();
});

test("a hunk is staged and reverted in its own place, not in a look-alike's", async () => {
  const block = (word) => `a\nb\nc\n${word}\nd\ne\nf\n1\n2\n3\n4\n`;
  const top = "new\n".repeat(11);
  const file = (added, ...words) => `${added}${numberedLines(8)}${words.map(block).join("")}`;
  const { repo, checkpoints } = useProject({ f: file("", "old", "old") });
  const hunk = async (index) => ({
    path: "f",
    hunk: index,
    digest: (await review.readDiff(repo.root, UNSTAGED, { path: "f" })).digest,
  });
  repo.write({ f: file(top, "edited", "edited") });
  await review.stage(repo.root, [await hunk(1)]);
  expect(String(await review.readVersion(repo.root, STAGED, "f", "new"))).toBe(file("", "edited", "old"));
  repo.git("reset", "--quiet");
  await review.revert(await checkpoints(), "s", await hunk(2));
  expect(readFileSync(join(repo.root, "f"), "utf8")).toBe(file(top, "edited", "old"));
});

import { chmodSync, readdirSync, readFileSync, readlinkSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkoutAt, createRepository, numberedLines } from "../../../test-support/repository.ts";
import { openCheckpoints, pruneCheckpoints } from "../src/index.ts";
import { agentTurn, FILES, useProject } from "./project.ts";

const rows = ({ changes }) => changes.map((c) => `${c.selected ? "x" : " "} ${c.action} ${c.path}`);

test("the agent edits a, the user edits b and creates c: a rewind changes only a, and can be undone", async () => {
  const { repo, checkpoints: open } = useProject();
  const checkpoints = await open();
  const gitState = () => [
    readFileSync(join(repo.root, ".git/index")),
    repo.git("for-each-ref"),
    repo.git("count-objects"),
  ];
  const before = gitState();
  const request = await agentTurn(checkpoints, () => repo.write({ "a.txt": "agent" }), { paths: ["a.txt"] });
  repo.write({ "b.txt": "user", c: "user" });
  const result = await checkpoints.rewind(request);
  expect(["a.txt", "b.txt", "c"].map(repo.read)).toEqual([FILES["a.txt"], "user", "user"]);
  expect(gitState()).toEqual(before);
  expect(rows(await checkpoints.previewRewind(request))).toEqual([]);
  await checkpoints.undo(result.id);
  expect(repo.read("a.txt")).toBe("agent");
  expect(rows(await checkpoints.previewRewind(request))).toEqual(["x restore a.txt"]);
});

test("keeps edits made between and after turns, and stops at a conflict", async () => {
  const { repo, checkpoints: open } = useProject();
  const checkpoints = await open();
  const edit = (edits) => repo.write({ "a.txt": numberedLines(30, edits) });
  const request = await agentTurn(checkpoints, () => edit({ 2: "agent" }));
  edit({ 2: "agent", 10: "between" });
  await agentTurn(checkpoints, () => [edit({ 2: "agent", 10: "between", 20: "agent" }), repo.write({ new: "new" })]);
  const { digest } = await checkpoints.previewRewind(request);

  edit({ 2: "the user's now", 10: "between", 20: "agent" });
  expect(await checkpoints.rewind(request)).toEqual({ done: false, conflicts: ["a.txt"] });
  expect(repo.read("new")).toBe("new");

  edit({ 2: "agent", 10: "between", 20: "agent", 28: "after" });
  await expect(checkpoints.rewind({ ...request, digest })).rejects.toMatchObject({ code: "stale" });
  expect((await checkpoints.rewindDiff(request, "tool:a.txt")).patch).toContain("-agent\n+line 20");
  await checkpoints.rewind(request);
  expect([repo.read("a.txt"), repo.read("new")]).toEqual([
    numberedLines(30, { 10: "between", 28: "after" }),
    undefined,
  ]);
});

test("a change that no tool accounts for is listed unselected, even in a file that the agent wrote", async () => {
  const { repo, checkpoints: open } = useProject();
  const checkpoints = await open();
  const turn = checkpoints.beginTurn({ session: "s" });
  await turn.toolStarts([join(repo.root, "a.txt")]);
  repo.write({ "a.txt": numberedLines(30, { 2: "agent" }), "b.txt": "user" });
  await turn.toolEnded();
  repo.write({ "a.txt": numberedLines(30, { 2: "agent", 20: "user" }) });
  await turn.end();
  const request = { session: "s", turn: turn.id };
  expect(rows(await checkpoints.previewRewind(request))).toEqual([
    "x merge a.txt",
    "  restore a.txt",
    "  restore b.txt",
  ]);
  await checkpoints.rewind(request);
  expect([repo.read("a.txt"), repo.read("b.txt")]).toEqual([numberedLines(30, { 20: "user" }), "user"]);
  await checkpoints.rewind({ ...request, select: ["unknown:b.txt"] });
  expect(repo.read("b.txt")).toBe("b\n");
});

test("an edit between a shell command's end and its snapshot is not credited to the command", async () => {
  const { repo, checkpoints: open } = useProject();
  const checkpoints = await open();
  const turn = checkpoints.beginTurn({ session: "s" });
  await turn.toolStarts();
  repo.write({ "a.txt": "agent" });
  const snapshot = turn.toolEnded();
  const ended = Date.now();
  do repo.write({ "b.txt": "user" });
  while (statSync(join(repo.root, "b.txt")).ctimeMs <= ended + 1);
  await Promise.all([snapshot, turn.end()]);
  const preview = await checkpoints.previewRewind({ session: "s", turn: turn.id });
  expect(rows(preview)).toEqual(["x restore a.txt", "  restore b.txt"]);
});

test("one session's rewind spares what another wrote during its shell command", async () => {
  const { repo, checkpoints: open } = useProject();
  const [mine, theirs] = [await open(), await open()];
  const request = await agentTurn(mine, async () => {
    repo.write({ "a.txt": "mine" });
    await agentTurn(theirs, () => repo.write({ "b.txt": "theirs" }), { session: "other", paths: ["b.txt"] });
  });
  expect((await mine.previewRewind(request)).shared).toBe(true);
  await mine.rewind(request);
  expect([repo.read("a.txt"), repo.read("b.txt")]).toEqual([FILES["a.txt"], "theirs"]);
});

test("restores exact bytes, modes and links, after the repository's history is gone", async () => {
  const odd = '-odd "名" \n.txt';
  const files = {
    ".gitattributes": "* text=auto eol=lf\n",
    crlf: "a\r\nb\r\n",
    [odd]: "odd",
    run: "#!",
    "d/f": "f",
    file: "file",
  };
  const { repo, checkpoints: open } = useProject({ ...FILES, ...files });
  const at = (path) => join(repo.root, path);
  repo.write({ "kept.log": "tracked" });
  repo.git("add", "--force", "kept.log");
  chmodSync(at("run"), 0o755);
  symlinkSync("b.txt", at("link"));
  const checkpoints = await open();
  const request = await agentTurn(checkpoints, () => {
    for (const path of [odd, "run", "link", "d", "file"]) rmSync(at(path), { recursive: true });
    renameSync(at("a.txt"), at("moved.txt"));
    repo.write({ crlf: "x", d: "now a file", "file/inner": "now a folder", "kept.log": "agent" });
  });
  expect(await checkpoints.turnChanges(request.turn)).toContainEqual(
    expect.objectContaining({ kind: "renamed", oldPath: "a.txt" }),
  );
  rmSync(at(".git/objects"), { recursive: true });
  await checkpoints.rewind(request);
  expect(Object.keys(files).map(repo.read)).toEqual(Object.values(files));
  expect([repo.read("kept.log"), readlinkSync(at("link")), statSync(at("run")).mode & 0o100]).toEqual([
    "tracked",
    "b.txt",
    0o100,
  ]);
});

test("never deletes a file that was only out of sight, and says what it left out", async () => {
  const { repo, checkpoints: open } = useProject();
  repo.write({ ".env": "secret", large: "x".repeat(2000) });
  createRepository(join(repo.root, "nested"), { n: "n" });
  const checkpoints = await open({ maxFileBytes: 1000 });
  const request = await agentTurn(checkpoints, () => repo.write({ ".gitignore": "", large: "small now" }));
  const preview = await checkpoints.previewRewind(request);
  expect(rows(preview)).toEqual(["x restore .gitignore"]);
  expect(preview.leftOut.map(({ path, why }) => `${why} ${path}`).sort()).toEqual([
    "ignored .env",
    "large large",
    "repository nested/",
  ]);
});

test("does not write through a link that has replaced a folder", async () => {
  const { repo, home, checkpoints: open } = useProject({ "d/f": "f" });
  const checkpoints = await open();
  const request = await agentTurn(checkpoints, () => rmSync(join(repo.root, "d"), { recursive: true }));
  symlinkSync(home, join(repo.root, "d"));
  expect(await checkpoints.rewind(request)).toEqual({ done: false, conflicts: ["d/f"] });
});

test("works before the first commit, and in a plain folder up to a cap", async () => {
  const { repo, home } = useProject(null);
  for (const folder of [repo, checkoutAt(join(home, "plain"))]) {
    folder.write({ a: "a", b: "b" });
    const checkpoints = await openCheckpoints({ folder: folder.root, stateDir: join(folder.root, "state") });
    await checkpoints.rewind(await agentTurn(checkpoints, () => folder.write({ a: "agent", c: "c" })));
    expect(["a", "c"].map(folder.read)).toEqual(["a", undefined]);
  }
  const capped = await openCheckpoints({
    folder: join(home, "plain"),
    stateDir: join(home, "state"),
    maxFolderFiles: 1,
  });
  await expect(capped.beginTurn({ session: "s" }).ready).rejects.toMatchObject({ code: "too_large" });
});

test("prunes by age, and what is left still rewinds", async () => {
  const { repo, stateDir, checkpoints: open } = useProject();
  const checkpoints = await open();
  await agentTurn(checkpoints, () => repo.write({ "b.txt": "one" }));
  const request = await agentTurn(checkpoints, () => repo.write({ "b.txt": "two" }));
  const [first, second] = await checkpoints.turns("s");
  const now = Date.now;
  Date.now = () => second.startedAt;
  await pruneCheckpoints({ stateDir, maxAgeMs: second.startedAt - first.startedAt - 1 }).finally(() => {
    Date.now = now;
  });
  expect(await checkpoints.turns("s")).toEqual([second]);
  await checkpoints.rewind(request);
  expect(repo.read("b.txt")).toBe("one");
  await pruneCheckpoints({ stateDir, maxAgeMs: -1000 });
  expect(readdirSync(join(stateDir, "checkpoints"))).toEqual([]);
  expect(repo.git("fsck")).toBe("");
});

test("a revert that is under way is not listed as interrupted", async () => {
  const { repo, checkpoints: open } = useProject();
  const checkpoints = await open();
  let listed: Promise<unknown>;
  await checkpoints.undoably("s", ["a.txt"], async () => {
    listed = checkpoints.rewrites("s");
    repo.write({ "a.txt": "reverted" });
  });
  expect(await listed).toMatchObject([{ kind: "revert", finished: true }]);
});

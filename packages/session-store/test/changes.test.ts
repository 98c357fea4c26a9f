import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { assistant, sessionText, turns, user } from "../../../test-support/sessions.ts";
import { openSession } from "../src/index.ts";
import { resumed, setUp, storeIn } from "./store.ts";

const branched = [...turns(2), { ...user("other way"), parentId: "e2" }, assistant("other answer")];
const active = ["question 1", "answer 1", "other way", "other answer"];
const parentOf = (path) => SessionManager.open(path).getHeader().parentSession;

test("a name and a label are appended, even after a torn tail, and pi reads both", async () => {
  const { add, store } = await setUp();
  const path = add("a", branched);
  appendFileSync(path, '{"type":"mess');
  const before = readFileSync(path, "utf8");
  await store.rename(path, " New\nname ");
  await store.label(path, "e4", "keep");
  await expect(store.label(path, "nope", "x")).rejects.toMatchObject({ code: "not_found" });
  const manager = SessionManager.open(path);
  expect([manager.getSessionName(), manager.getLabel("e4"), resumed(path)]).toEqual(["New name", "keep", active]);
  expect(readFileSync(path, "utf8").startsWith(before)).toBe(true);
});

test("a label on a version 1 file still points at its entry in pi", async () => {
  const { add, store } = await setUp();
  const path = add(
    "a",
    turns(1).map((draft) => ({ ...draft, id: undefined, parentId: undefined })),
    { version: undefined },
  );
  await using session = await openSession(path);
  const [{ id }] = await session.tail(1);
  await store.label(path, id, "keep");
  expect([SessionManager.open(path).getLabel(id), resumed(path)]).toEqual(["keep", ["question 1", "answer 1"]]);
});

test("a fork has one branch with its labels; a clone has the whole tree, where pi looks for it", async () => {
  const { sandbox, add, store } = await setUp();
  const path = add("a", [...branched, { type: "label", targetId: "e3", label: "set elsewhere" }]);
  const fork = await store.fork(path, "e4");
  expect(resumed(fork.path)).toEqual(["question 1", "answer 1", "question 2", "answer 2"]);
  expect([SessionManager.open(fork.path).getLabel("e3"), parentOf(fork.path)]).toEqual(["set elsewhere", path]);
  const clone = await store.clone(path, { cwd: sandbox.project });
  expect(SessionManager.open(clone.path).getEntries()).toEqual(SessionManager.open(path).getEntries());
  expect(await SessionManager.list(sandbox.project, store.locations.folderFor(sandbox.project))).toMatchObject([
    { id: clone.id },
  ]);
});

test("import leaves its source alone, never reuses an id, and refuses another program's log", async () => {
  const { sandbox, store } = await setUp();
  const content = `\ufeff${sessionText(branched, { id: "../../escape" })}`;
  const source = sandbox.write("download.jsonl", content);
  const [first, second] = [await store.import(source), await store.import(source)];
  expect([resumed(first.path), dirname(first.path)]).toEqual([active, store.locations.folderFor("/project")]);
  expect(second.id).not.toBe(first.id);
  expect(readFileSync(source, "utf8")).toBe(content);
  await expect(store.import(sandbox.write("log.jsonl", '{"level":"info"}\n'))).rejects.toMatchObject({
    code: "not_a_session",
  });
  expect(await store.list()).toHaveLength(2);
});

test("relocating changes only the header, and keeps children and marks", async () => {
  const { sandbox, add, store } = await setUp();
  const path = add("a", branched);
  const child = await store.fork(path, "e2");
  const entries = (file) => readFileSync(file, "utf8").replace(/^.*/, "");
  const before = entries(path);
  await store.archive(path);
  const moved = await store.relocate(path, sandbox.project);
  expect([
    existsSync(path),
    entries(moved.path),
    SessionManager.open(moved.path).getCwd(),
    parentOf(child.path),
  ]).toEqual([false, before, sandbox.project, moved.path]);
  expect((await (await storeIn(sandbox)).list()).filter(({ archived }) => archived)).toMatchObject([
    { path: moved.path },
  ]);
});

test("deleting hands children to the grandparent, and undo puts every byte back", async () => {
  const { add, store } = await setUp();
  const top = add("top", turns(1));
  const middle = add("middle", turns(2), { parentSession: top });
  const child = add("child", turns(3), { parentSession: middle });
  const bytes = () => [middle, child].map((path) => readFileSync(path, "utf8"));
  const before = bytes();
  const { trashId } = await store.delete(middle);
  expect([existsSync(middle), parentOf(child), await store.trashed()]).toMatchObject([
    false,
    top,
    [{ trashId, title: "question 1" }],
  ]);
  await store.restore(trashId);
  expect([bytes(), await store.trashed()]).toEqual([before, []]);
  await expect(store.purge("../../sessions")).rejects.toMatchObject({ code: "not_found" });
});

test("purging takes its subagents and workflow runs too, unless a fork or a copy shows them, even from the trash", async () => {
  const { add, store, sandbox } = await setUp();
  const ids = ["alone", "forked", "copied", "fork-in-trash", "copy-in-trash"];
  const paths = ids.map((id) => add(id, turns(1)));
  const transcripts = ids.map((id) => sandbox.write(`agent/workbench/subagents/${id}/kid.jsonl`, ""));
  const runs = ids.map((id) => sandbox.write(`agent/workbench/workflows/runs/wf-${id}/run.json`, { session: id }));
  const unreadable = sandbox.write("agent/workbench/workflows/runs/wf-torn/run.json", "{");
  add("fork", turns(1), { parentSession: paths[1] });
  add("copy", turns(1), { id: "copied" });
  const between = add("between", turns(1), { parentSession: paths[3] });
  await store.delete(add("trashed-fork", turns(1), { parentSession: between }));
  await store.delete(add("trashed-copy", turns(1), { id: "copy-in-trash" }));
  for (const path of [between, ...paths]) await store.purge((await store.delete(path)).trashId);
  for (const files of [transcripts, runs]) expect(files.map(existsSync)).toEqual([false, true, true, true, true]);
  expect(existsSync(unreadable)).toBe(true);
});

test("restoring never overwrites a file that has taken the place", async () => {
  const { add, store } = await setUp();
  const { trashId } = await store.delete(add("a", turns(1)));
  const path = add("a", [user("newer")]);
  await expect(store.restore(trashId)).rejects.toThrow(/already exists/);
  expect([resumed(path), await store.trashed()]).toMatchObject([["newer"], [{ trashId }]]);
});

test("a refused lock on a child stops a delete before anything changes", async () => {
  const lock = async (path) =>
    path.includes("child") ? Promise.reject(new Error("busy")) : { async [Symbol.asyncDispose]() {} };
  const { add, store } = await setUp({ lock });
  const parent = add("parent", turns(1));
  add("child", turns(1), { parentSession: parent });
  await expect(store.delete(parent)).rejects.toThrow("busy");
  expect(existsSync(parent)).toBe(true);
});

test("a rewrite gives way to a writer that appends meanwhile", async () => {
  const { sandbox, add, store } = await setUp();
  const path = add("a", turns(5000));
  mkdirSync(`${sandbox.home}/moved`);
  const writer = setInterval(() => appendFileSync(path, "\n"), 0);
  await expect(
    store.relocate(path, `${sandbox.home}/moved`).finally(() => clearInterval(writer)),
  ).rejects.toMatchObject({ code: "session_busy" });
  expect([readdirSync(dirname(path)), resumed(path).length]).toEqual([["a.jsonl"], 10_000]);
});

test("a relocation that would overwrite another file changes neither", async () => {
  const { sandbox, add, store } = await setUp();
  await store.relocate(add("same", turns(1)), sandbox.project);
  const path = add("same", turns(2));
  const before = readFileSync(path, "utf8");
  await expect(store.relocate(path, sandbox.project)).rejects.toThrow("already exists");
  expect(readFileSync(path, "utf8")).toBe(before);
});

test("repair keeps a reply under its prompt when the file's last two lines are swapped", async () => {
  const { add, store } = await setUp();
  const path = add("swapped", [
    ...turns(1),
    { ...assistant("answer 2"), id: "reply", parentId: "prompt" },
    { ...user("question 2"), id: "prompt", parentId: "e2" },
  ]);
  const before = resumed(path);
  await store.repair(path);
  expect(resumed(path)).toEqual(before);
  expect(
    SessionManager.open(path)
      .getBranch("reply")
      .map(({ id }) => id),
  ).toEqual(["e1", "e2", "prompt", "reply"]);
  expect((await store.repair(path)).repaired).toEqual([]);
});

import { execFile } from "node:child_process";
import {
  appendFileSync,
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  assistant,
  sessionLines,
  sessionText,
  toolCall,
  toolResult,
  turns,
  user,
} from "../../../test-support/sessions.ts";
import { setUp, storeIn } from "./store.ts";

const found = async (store, query) =>
  (await store.search(query)).map(({ sessionId, entryId }) => `${sessionId}/${entryId}`);
const counts = async (store) => (await store.list()).map(({ messageCount }) => messageCount);

test("after an append, even a new process reads only the new bytes", async () => {
  const { sandbox, store } = await setUp();
  const lines = sessionLines([...turns(50), user("appended")]);
  const path = sandbox.write("agent/sessions/p/s.jsonl", `${lines.slice(0, -1).join("\n")}\n`);
  await store.index();
  await store.close();
  // Spoiled in the middle, where only a full read would notice.
  const file = openSync(path, "r+");
  writeSync(file, " ".repeat(5000), 5000);
  closeSync(file);
  appendFileSync(path, `${lines.at(-1)}\n`);
  const next = await storeIn(sandbox);
  expect([await counts(next), await found(next, "appended")]).toEqual([[101], ["s1/e101"]]);
});

test("however a file grows, the index equals one built from the whole file", async () => {
  const { sandbox, store } = await setUp();
  const text = Buffer.from(
    sessionText([
      user("第一 needle"),
      toolCall("c", "bash", { command: "needle" }),
      toolResult("c", "bash", "x"),
      { type: "session_info", name: "needle" },
      assistant("needle"),
    ]),
  );
  const path = sandbox.write("agent/sessions/p/s.jsonl", text);
  const state = async () => [await store.list(), await store.search("needle"), await store.usage()];
  const whole = await state();
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(text.length), { maxLength: 4 }), async (cuts) => {
      rmSync(path);
      await store.index();
      let written = 0;
      for (const cut of [...cuts.sort((a, b) => a - b), text.length]) {
        appendFileSync(path, text.subarray(written, cut));
        written = cut;
        await store.index();
      }
      expect(await state()).toEqual(whole);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("a rewritten file is read again, and a deleted one is forgotten", async () => {
  const { add, store } = await setUp();
  const path = add("a", [user("before")]);
  expect(await found(store, "before")).toEqual(["a/e1"]);
  add("a", [user("after, and longer"), assistant("more")]);
  expect([await found(store, "before"), await found(store, "after"), await counts(store)]).toEqual([[], ["a/e1"], [2]]);
  rmSync(path);
  expect([await found(store, "after"), await counts(store)]).toEqual([[], []]);
});

test("other key order and spacing give the same answers", async () => {
  const { sandbox, store } = await setUp();
  const lines = sessionLines([
    user("one"),
    toolCall("c", "read", { path: "a" }),
    toolResult("c", "read", "x"),
    assistant("two"),
  ]).map((line) => JSON.parse(line));
  const reversed = (value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, field]) => [key, reversed(field)]),
        )
      : value;
  const styles = [
    JSON.stringify,
    (line) => JSON.stringify(reversed(line)),
    (line) => JSON.stringify(line, null, 1).replaceAll("\n", ""),
  ];
  for (const [index, style] of styles.entries())
    sandbox.write(`agent/sessions/p/${index}.jsonl`, lines.map((line) => `${style(line)}\n`).join(""));
  const [first, ...others] = (await store.list()).map((summary) => ({ ...summary, path: "" }));
  expect(others).toEqual([first, first]);
  expect(await found(store, "two")).toHaveLength(3);
});

test.each([
  ["overwritten", (path) => writeFileSync(path, "not a database ".repeat(500))],
  ["spoiled past its first page", (path) => writeFileSync(path, readFileSync(path).fill(7, 4096))],
  ["deleted", (path) => rmSync(path)],
])("an index that was %s is rebuilt", async (_name, spoil) => {
  const { sandbox, add, store } = await setUp();
  add("a", turns(30));
  await store.index();
  await store.close();
  const cache = `${sandbox.agentDir}/workbench/cache`;
  for (const name of readdirSync(cache)) spoil(`${cache}/${name}`);
  const next = await storeIn(sandbox);
  expect([await counts(next), await found(next, '"answer 30"')]).toEqual([[60], ["a/e60"]]);
});

test("the cache can be deleted under a watching store, or be impossible to make", async () => {
  const { sandbox, add, store } = await setUp();
  add("a", turns(1));
  await store.watch(() => {});
  await store.index();
  rmSync(`${sandbox.agentDir}/workbench`, { recursive: true });
  expect(await found(store, "answer")).toEqual(["a/e2"]);
  await store.close();
  rmSync(`${sandbox.agentDir}/workbench`, { recursive: true });
  sandbox.write("agent/workbench", "a file in the folder's way");
  expect(await found(await storeIn(sandbox), "answer")).toEqual(["a/e2"]);
});

test("three processes can build one index at once", async () => {
  const { sandbox, add } = await setUp();
  for (let i = 0; i < 150; i++) add(`s${i}`, [...turns(20), user("needle")], { start: 1e12 + i * 1e6 });
  const script = `const { openSessionStore } = await import(${JSON.stringify(import.meta.resolve("../dist/index.js"))});
    const store = await openSessionStore();
    console.log((await store.search("needle", { limit: 999 })).length, (await store.usage()).total.calls);
    await store.close();`;
  const run = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env: sandbox.env });
  expect((await Promise.all([run(), run(), run()])).map(({ stdout }) => stdout)).toEqual(Array(3).fill("150 3000\n"));
});

test("a large folder is read newest first, with progress, and a 70 MB line is no obstacle", async () => {
  const progress = [];
  const { add, store } = await setUp({ onProgress: (step) => progress.push(step) });
  add("old", [toolResult("c", "read", "x".repeat(70e6)), user("after the long line")]);
  add("new", [toolResult("c", "read", "x".repeat(40e6)), user("second")], { start: Date.now() - 9000 });
  expect(await found(store, "after long")).toEqual(["old/e2"]);
  expect(await counts(store)).toEqual([2, 2]);
  expect(progress).toEqual(
    expect.arrayContaining([
      { stage: "list", done: 2, total: 2 },
      { stage: "search", done: 1, total: 2 },
    ]),
  );
});

test("the first page is the start of the whole list, also when copying has reset every mtime", async () => {
  const { sandbox, add, store } = await setUp();
  for (let i = 0; i < 60; i++) {
    const path = add(`s${i}`, [...turns(1), ...(i % 5 ? [] : [{ type: "session_info", name: "x" }])], {
      start: 1e12 + ((i * 37) % 60) * 1e6,
    });
    if (i % 2) utimesSync(path, new Date(), new Date(statSync(path).mtimeMs - i * 1000));
  }
  const page = await store.list({ limit: 7 });
  expect(page).toEqual((await (await storeIn(sandbox)).list()).slice(0, 7));
});

test("a watch covers a custom folder that is made later", async () => {
  const { sandbox } = await setUp();
  const store = await storeIn({
    env: { ...sandbox.env, PI_CODING_AGENT_SESSION_DIR: `${sandbox.home}/later/sessions` },
  });
  const titles = [];
  await store.watch(({ updated }) => titles.push(...updated.map(({ firstMessage }) => firstMessage)));
  for (const title of ["made", "rewritten"]) {
    sandbox.write("later/sessions/s.jsonl", sessionText([user(title)]));
    await expect.poll(() => titles.at(-1)).toBe(title);
  }
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { assistant, toolCall, toolResult, user } from "../../../test-support/sessions.ts";
import { openSession } from "../src/index.ts";
import { setUp } from "./store.ts";

async function library() {
  const { add, store } = await setUp();
  add("a", [
    user("Please refactor the login-form.tsx validation"),
    toolCall("c", "bash", { command: "npm run lint -- --fix" }),
    toolResult("c", "bash", "outputonly"),
    assistant("Refactoring is done, and the café opens. 我已经修复了登录问题。测试 🚀"),
    { ...user("データベースの接続を確認して"), parentId: "e1" },
    { type: "session_info", name: "Former title" },
    { type: "session_info", name: "Login work" },
  ]);
  add("b", [user("the form for login"), toolCall("c", "read", { path: "src/auth/session_store.py" })], {
    cwd: "C:\\Web",
    start: Date.parse("2026-05-01"),
  });
  const found = async (query, options?) =>
    (await store.search(query, options)).map(({ sessionId, entryId }) => `${sessionId}/${entryId}`);
  return { store, found, add };
}

test("names, prompts, replies, commands and paths are found, on every branch", async () => {
  const { found } = await library();
  const cases = {
    '"login work"': ["a/e7"],
    former: [],
    "refactor OR former": [],
    "refactor NOT former": [],
    "NEAR(refactor login)": [],
    "lint --fix": ["a/e2"],
    "auth/session_store.py": ["b/e2"],
    outputonly: [],
    '"login form"': ["a/e1"],
    refactor: ["a/e1", "a/e4"],
    '"refactor"': ["a/e1"],
    "valid*": ["a/e1"],
    CAFE: ["a/e4"],
    登录: ["a/e4"],
    修复了登录: ["a/e4"],
    录登: [],
    题测: [],
    "问题。测试": ["a/e4"],
    接続: ["a/e5"],
    ﾃﾞｰﾀ: ["a/e5"],
    "🚀": ["a/e4"],
  };
  for (const [query, hits] of Object.entries(cases)) expect([query, await found(query)]).toEqual([query, hits]);
});

test("filters narrow by project, role and date", async () => {
  const { found } = await library();
  expect(await found("login", { project: "c:/web/" })).toEqual(["b/e1"]);
  expect(await found("login", { role: "name" })).toEqual(["a/e7"]);
  expect(await found("login", { since: Date.parse("2026-04-01") })).toEqual(["b/e1"]);
  expect(await found("login", { until: Date.parse("2026-04-01"), role: "user" })).toEqual(["a/e1"]);
});

test("a hit has a marked snippet, and leads to its entry on a side branch", async () => {
  const { store, add } = await library();
  const path = add("long", [
    user("start"),
    assistant(`${"padding ".repeat(500)}the Néedle\nis here ${"more ".repeat(500)}`),
    { ...assistant("other"), parentId: "e1" },
  ]);
  const [{ snippet, matches, at }] = await store.search("needle");
  expect(snippet).toMatch(/^….{30,60}Néedle is here.*…$/);
  expect(matches.map((range) => snippet.slice(...range))).toEqual(["Néedle"]);
  await using session = await openSession(path);
  expect((await session.page({ from: at, limit: 9 })).entries.map(({ entry }) => entry.id)).toEqual(["e1", "e2"]);
});

test("a short passage about the word ranks above a passing mention, and a high limit returns every match", async () => {
  const { found, add } = await library();
  add("many", [
    user("cache cache"),
    ...Array.from({ length: 1500 }, (_, i) => user(`${"filler ".repeat(20)} cache ${i}`)),
  ]);
  const hits = await found("cache", { limit: 5000 });
  expect([hits[0], hits.length]).toEqual(["many/e1", 1501]);
});

test("any text is a valid query", async () => {
  const { store } = await library();
  const syntax = fc.constantFrom(
    '"',
    "'",
    "*",
    "^",
    "(",
    ")",
    ":",
    "-",
    "+",
    " ",
    "AND",
    "NEAR",
    "NOT",
    "text:",
    "login",
    "\\",
    "\0",
    "\ud800",
    "\ue000",
    "登",
    "{",
    "%",
  );
  const queries = fc.oneof(fc.string({ unit: syntax }), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(queries, async (query) => Array.isArray(await store.search(query))),
    { seed: 7, numRuns: 400 },
  );
  expect(await store.search("login ".repeat(100_000))).not.toEqual([]);
});

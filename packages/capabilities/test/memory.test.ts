import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { createRepository } from "../../../test-support/repository.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { openMemory } from "../src/store/index.ts";
import { startCapable } from "./harness.ts";

async function fresh(options = {}) {
  const sandbox = useSandbox();
  const place = { agentDir: sandbox.agentDir, cwd: sandbox.project };
  const memory = await openMemory({ ...place, ...options });
  const best = async (query) => (await memory.recall(query))[0]?.text;
  return { sandbox, place, memory, best };
}

test("recall finds English by its stems and Chinese of any length, and any text is a query", async () => {
  const { memory, best } = await fresh();
  const notes = [
    "Deploys go through staging first",
    "数据库迁移前必须先备份",
    "前端用 pnpm，不要用 npm",
    "See foo-bar.ts for API_KEY",
  ];
  await memory.remember(notes, "agent");
  const queries = ["how do we deploy?", "怎么做备份", "前端", '"foo-bar.ts" NEAR( * api_key'];
  expect(await Promise.all(queries.map(best))).toEqual(notes);
  expect(await best("what is the 天气 of it?")).toBeUndefined();
  const searched = async (query) => (await memory.search(query)).map(({ text }) => text);
  expect(await Promise.all(["STAG", "迁", "不要", "deploying", "%"].map(searched))).toEqual([
    [notes[0]],
    [notes[1]],
    [notes[2]],
    [notes[0]],
    [],
  ]);
});

test("an old note is found among many that share its words", async () => {
  const { memory, best } = await fresh();
  await memory.remember(["cache and parser", "cache zebra"], "agent");
  await memory.remember(
    Array.from({ length: 2000 }, (_, i) => `${i % 2 ? "cache" : "parser"} n${i} ${i % 100 ? "" : "zebra"}`),
    "agent",
  );
  expect(await best("parser cache")).toBe("cache and parser");
  expect(await best("zebra cache")).toBe("cache zebra");
});

test("worktrees share notes, which can be edited, forgotten and restored", async () => {
  const { sandbox, place, memory, best } = await fresh();
  const [{ id }] = await memory.remember(["\uFEFFuse tabs\r\n"], "user");
  createRepository(sandbox.project, { a: "" }).git("worktree", "add", "../other");
  const other = await openMemory({ ...place, cwd: join(sandbox.home, "other") });
  expect(await other.remember(["use tabs"], "agent")).toMatchObject([{ id, author: "user" }]);
  await other.edit(id, "use tabs", "use spaces");
  await expect(memory.edit(id, "use tabs", "mine")).rejects.toMatchObject({ code: "changed" });
  expect([await best("tabs"), await best("spaces")]).toEqual([undefined, "use spaces"]);
  await memory.forget(id);
  expect([await best("spaces"), (await memory.stats()).notes]).toEqual([undefined, 0]);
  await memory.restore(id);
  expect(await best("spaces")).toBe("use spaces");
  expect(await (await openMemory({ ...place, cwd: sandbox.home })).list()).toEqual([]);
});

test("two processes write at once, and a locked or damaged file is a clear error", async () => {
  const { place, memory } = await fresh({ busyTimeoutMs: 30 });
  const program = `const memory = await (await import(process.argv[1])).openMemory(${JSON.stringify(place)});
    for (let i = 0; i < 40; i++) await memory.remember([process.pid + " " + i], "agent");`;
  const store = new URL("../dist/store/index.js", import.meta.url).href;
  await Promise.all(
    [1, 2].map(() => promisify(execFile)(process.execPath, ["--input-type=module", "-e", program, store])),
  );
  expect((await memory.stats()).notes).toBe(80);

  const lock = new DatabaseSync(memory.path);
  lock.exec("BEGIN IMMEDIATE");
  await expect(memory.remember(["x"], "user")).rejects.toThrow("memory is busy");
  lock.close();
  writeFileSync(memory.path, "not a database");
  await expect(memory.remember(["x"], "user")).rejects.toThrow("is damaged");
  expect(readFileSync(memory.path, "utf8")).toBe("not a database");
});

test("the agent keeps notes, which are recalled visibly and once, but only after the user switches that on", async () => {
  const { session, newSession, requests } = await startCapable({ groups: ["memory"] });
  expect((await session.tool("memory_remember", { text: "Releases are cut on Fridays" })).text).toBe("Saved as #1.");
  expect((await session.tool("memory_recall", { query: "release" })).text).toBe("#1 Releases are cut on Fridays");
  expect(await session.tool("memory_forget", { id: 9 })).toMatchObject({ isError: true, text: "There is no note #9." });
  expect((await session.tool("memory_stats")).text).toMatch(/^Notes: 1 .* off/);

  const next = await newSession();
  const recalled = () => requests.at(-1).messages.filter(({ text }) => text.includes("Fridays")).length;
  await next.run("When is the release?");
  expect(recalled()).toBe(0);
  await session.run("/memory on");
  await next.run("And the next release?");
  expect(requests.at(-1).tools).toContain("memory_remember");
  const { entries } = await next.run("And the release after that?");
  expect(recalled()).toBe(1);
  expect(entries.find(({ entry }) => entry.customType === "workbench-memory").entry.display).toBe(true);
});

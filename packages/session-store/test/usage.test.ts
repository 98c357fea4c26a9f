import { SessionManager } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { assistant, toolResult, user } from "../../../test-support/sessions.ts";
import { setUp } from "./store.ts";

const usage = (total) => ({ input: 100, output: 10, cacheRead: 1000, cacheWrite: 1, cost: { total } });
const noon = (day) => new Date(2026, 2, day, 12).getTime();

test("every kind of call is counted, by day, model and project", async () => {
  const { add, store } = await setUp();
  add(
    "a",
    [
      user("hi"),
      assistant("x", { usage: usage(1), model: "big" }),
      toolResult("c", "t", "", { usage: usage(2) }),
      { type: "compaction", summary: "s", usage: usage(4) },
    ],
    { start: noon(1), cwd: "C:\\P" },
  );
  add(
    "b",
    [
      { type: "usage", kind: "cache_warm", provider: "scripted", model: "big", usage: usage(8) },
      assistant("no usage", { usage: undefined }),
    ],
    { start: noon(2), cwd: "c:/p/" },
  );
  expect(await store.usage()).toMatchObject({
    total: { cost: 15, tokens: 4444, calls: 4 },
    byDay: [
      { day: "2026-03-01", cost: 7 },
      { day: "2026-03-02", cost: 8 },
    ],
    byModel: [
      { model: "scripted/big", cost: 9 },
      { model: "tools and summaries", cost: 6 },
    ],
    byProject: [{ cost: 15 }],
  });
  expect((await store.usage({ since: noon(2) })).total.cost).toBe(8);
});

test("a call counts once, for its first project, however it was copied", async () => {
  const { sandbox, add, store } = await setUp();
  const drafts = [user("hi"), assistant("x", { usage: usage(1) })].map((draft) => ({
    ...draft,
    id: undefined,
    parentId: undefined,
  }));
  const original = add("v1", drafts, { version: undefined });
  SessionManager.open(add("upgraded", drafts, { version: undefined }));
  await store.clone(original, { cwd: sandbox.project });
  expect(await store.list()).toHaveLength(3);
  expect(await store.usage()).toMatchObject({ total: { cost: 1, calls: 1 }, byProject: [{ project: "/project" }] });
  await store.delete(original);
  expect((await store.usage()).total.cost).toBe(1);
});

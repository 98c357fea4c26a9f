import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { samples } from "../../../test-support/samples.ts";
import { sessionLines, sessionText, turns, user } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { projectKey } from "../src/index.ts";
import { storeIn } from "./store.ts";

const open = ({ env }, more = {}) => storeIn({ env: { ...env, ...more } });

const ids = async (store, options?) => (await store.list(options)).map(({ id }) => id);

test("lists newest first, and leaves out what is not a session", async () => {
  const sandbox = useSandbox();
  const name = "line\u2028break";
  const path = sandbox.write(
    "agent/sessions/a/1.jsonl",
    sessionText([user("a\u2029b"), { type: "session_info", name }], { id: "new", start: 9e11 }),
  );
  sandbox.write("agent/sessions/b/2.jsonl", sessionText(turns(2), { id: "old", start: 8e11 }));
  sandbox.write("agent/sessions/b/log.jsonl", '{"level":"info"}\n');
  const store = await open(sandbox);
  expect(await ids(store)).toEqual(["new", "old"]);
  expect(await store.list({ limit: 1 })).toEqual([
    {
      id: "new",
      path,
      cwd: "/project",
      name,
      firstMessage: "a\u2029b",
      messageCount: 1,
      modified: new Date(9e11 + 1000).toISOString(),
      parentSession: null,
      archived: false,
      pinned: false,
    },
  ]);
});

test("an agent folder that does not exist has no sessions", async () => {
  const sandbox = useSandbox();
  expect(await ids(await open(sandbox, { PI_CODING_AGENT_DIR: `${sandbox.home}/none` }))).toEqual([]);
});

test("looks in the folders named by the environment, the user's settings and a project's", async () => {
  const sandbox = useSandbox();
  const session = (path, id, start) => sandbox.write(path, sessionText(turns(1), { id, start, cwd: sandbox.project }));
  sandbox.write("agent/settings.json", `\ufeff${JSON.stringify({ sessionDir: `${sandbox.home}/set` })}`);
  sandbox.write("project/.pi/settings.json", { sessionDir: "history" });
  session("set/1.jsonl", "setting", 3e11);
  session("project/history/2.jsonl", "project", 2e11);
  session("variable/3.jsonl", "variable", 1e11);
  expect(await ids(await open(sandbox))).toEqual(["setting", "project"]);
  expect(await ids(await open(sandbox, { PI_CODING_AGENT_SESSION_DIR: `${sandbox.home}/variable` }))).toContain(
    "variable",
  );
});

test("find goes by the whole id or the path, never by a likeness", async () => {
  const sandbox = useSandbox();
  const own = sandbox.write(
    "agent/sessions/a/2026-03-01T09-00-00-000Z_abc.jsonl",
    sessionText(turns(1), { id: "abc" }),
  );
  const mirror = sandbox.write("agent/sessions/a/mirror.jsonl", sessionText(turns(2), { id: "abc" }));
  const store = await open(sandbox);
  expect((await store.find("abc"))?.path).toBe(own);
  expect((await store.find(mirror))?.path).toBe(mirror);
  expect(await store.find("ab")).toBeUndefined();
});

test("watch reports a first session, its growth and its removal", async () => {
  const sandbox = useSandbox();
  let counts = null;
  const atFirst = await (await open(sandbox)).watch(({ updated }) => {
    counts = updated.map(({ messageCount }) => messageCount);
  });
  expect(atFirst).toEqual([]);
  const [header, question, answer] = sessionLines(turns(1));
  const path = sandbox.write("agent/sessions/a/1.jsonl", `${header}\n${question}\n`);
  await expect.poll(() => counts).toEqual([1]);
  appendFileSync(path, `${answer}\n`);
  await expect.poll(() => counts).toEqual([2]);
  rmSync(path);
  await expect.poll(() => counts).toEqual([]);
});

test("case matters in a POSIX project path, and not in a Windows one", () => {
  expect(projectKey("C:\\P")).toBe(projectKey("c:/p/"));
  expect(projectKey("/P")).not.toBe(projectKey("/p"));
});

test.each(samples)("$name is summarised as pi's own list does it", async ({ path }) => {
  const sandbox = useSandbox();
  const copy = sandbox.write("agent/sessions/a/sample.jsonl", readFileSync(path));
  const [{ id, cwd, name, messageCount, modified, firstMessage }] = await SessionManager.listAll(dirname(copy));
  const [ours] = await (await open(sandbox)).list();
  expect(ours).toMatchObject({ id, cwd, name: name ?? null, messageCount, modified: modified.toISOString() });
  expect(ours.firstMessage || "(no messages)").toBe(firstMessage.slice(0, 500));
});

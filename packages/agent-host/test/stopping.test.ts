import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { openSession } from "@pi-workbench/session-store";
import { expect, test } from "vitest";
import { calling, clientOf, echo, heldReply, said, sessionOf, startHost } from "./harness.ts";

/** A warm session whose next `event` hook waits until it is released. */
async function stalledIn(event) {
  const [entered, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const prompts = [];
  let stall = false;
  const extension = (pi) =>
    pi.on(event, async () => {
      if (!stall) return;
      stall = false;
      entered.resolve();
      await released.promise;
    });
  const script = (request) => prompts.push(request.prompt) && echo(request);
  const session = await (await startHost({ script, extensions: [extension] })).newSession();
  await session.run("warm");
  stall = true;
  const sent = session.prompt("slow").catch((error) => error);
  await entered.promise;
  await session.view.until(({ run }) => run.phase !== "idle");
  return { session, sent, prompts, release: released.resolve };
}

test("Stop during an input hook hands the prompt back, and the model never sees it", async () => {
  const { session, sent, prompts, release } = await stalledIn("input");
  await session.call("stop");
  expect((await sent).code).toBe("cancelled");
  release();
  await session.run("next");
  expect(prompts).toEqual(["warm", "next"]);
});

test("Stop works before the run has started", async () => {
  const { session, prompts, release } = await stalledIn("before_agent_start");
  const stopped = session.call("stop");
  await session.call("inspect");
  release();
  await stopped;
  expect(await session.idle()).toMatchObject({ hasEngine: true, notices: [] });
  expect(prompts).toEqual(["warm"]);
});

test("an engine that is stuck in a hook is ended, and the session goes on", async () => {
  const { sandbox, newSession } = await startHost({ forked: true });
  sandbox.write(
    "agent/extensions/stuck.js",
    'export default (pi) => pi.on("before_agent_start", ({ prompt }) => prompt === "hang" ? new Promise(() => {}) : undefined);',
  );
  const session = await newSession();
  await session.run("warm");
  const sent = session.prompt("hang").catch((error) => error);
  await session.view.until(({ run }) => run.phase === "starting");
  await session.call("inspect");
  await session.call("stop");
  expect((await sent).code).toBe("cancelled");
  expect(await session.idle()).toMatchObject({
    hasEngine: false,
    notices: [{ message: expect.stringContaining("did not stop") }],
  });
  expect(await session.run("next")).toMatchObject({ notices: [] });
});

test.each([
  ["deleted", (path) => rmSync(path)],
  ["moved", (path) => renameSync(path, `${path}.moved`)],
])("a file %s during a run is saved again whole, and the run stops", async (_how, remove) => {
  const { newSession, model } = await startHost();
  const session = await newSession();
  const { path } = await session.run("one");
  model.script = heldReply().script;
  await session.prompt("two");
  await session.view.until(({ reply }) => reply[0]?.text);
  remove(path);
  expect((await session.idle()).notices).toMatchObject([{ message: expect.stringContaining("deleted or moved") }]);
  model.script = echo;
  expect(said(await session.run("three"))).toEqual([
    "one",
    "You said: one",
    "two",
    "So far",
    "three",
    "You said: three",
  ]);
  await using file = await openSession(path);
  expect(await file.problems()).toEqual([]);
});

test("a file that pi's own append makes anew gets its header and history back", async () => {
  const remove = (pi) =>
    pi.on(
      "message_end",
      ({ message }, ctx) => void (message.role === "assistant" && rmSync(ctx.sessionManager.getSessionFile())),
    );
  const state = await (await (await startHost({ extensions: [remove] })).newSession()).run("one");
  expect(said(state)).toEqual(["one", "You said: one"]);
  expect(readFileSync(state.path, "utf8")).toMatch(/^\{"type":"session"/);
});

test("a file deleted with no engine is gone, with no raw error", async () => {
  const { newSession, host, newHost } = await startHost();
  const first = await newSession();
  const { path } = await first.run("hi");
  await host.close();
  const session = sessionOf(clientOf(await newHost()), first.id);
  await session.idle();
  rmSync(path);
  expect(await session.view.until((state) => state.gone && state)).toMatchObject({ notices: [] });
  expect(existsSync(path)).toBe(false);
});

test("an engine does not retire while something it started runs in the background", async () => {
  const script = calling("bash", { command: "nohup sleep 60 >/dev/null 2>&1 & echo $!" });
  const { newSession, model } = await startHost({ script, forked: true, idle: { maxIdle: 0 } });
  const session = await newSession();
  await session.call("setMode", { mode: "full" });
  const pid = Number(said(await session.run("serve")).at(-1));
  model.script = echo;
  const other = await newSession();
  await other.run("hi");
  await other.view.until(({ hasEngine }) => !hasEngine);
  expect(session.view.state.hasEngine).toBe(true);
  process.kill(pid);
  await session.view.until(({ hasEngine }) => !hasEngine);
});

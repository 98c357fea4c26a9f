import { chmodSync, existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRepository } from "../../../test-support/repository.ts";
import { family, isChild } from "./agents.ts";
import { startCapable, use } from "./harness.ts";
import { startTerminal } from "./terminal.ts";

async function start(options = {}) {
  const { script, release } = family();
  const started = await startCapable({ groups: ["subagents"], script, ...options });
  const { session } = started;
  const spawn = async (prompt, more = {}) =>
    (await session.tool("subagent_spawn", { name: "kid", prompt, ...more })).details.id;
  async function finish(prompt, more = {}) {
    const id = await spawn(prompt, more);
    const news = await session.view.until(() => session.news("subagents").find((text) => text.includes(id)));
    await session.view.until(
      ({ entries, run }) => run.phase === "idle" && entries.at(-1).entry.message?.role === "assistant",
    );
    return news;
  }
  return { ...started, release, spawn, finish };
}

test("in the sandbox, starting a child runs no extension or hook that a command could have written", async () => {
  const { session, sandbox, finish } = await start({
    prepare: ({ write, project }) => write("agent/trust.json", { [realpathSync(project)]: true }),
  });
  const [byHook, byExtension] = ["by-hook", "by-extension"].map((name) => join(sandbox.agentDir, name));
  chmodSync(sandbox.write("project/hooks/post-checkout", `#!/bin/sh\ntouch '${byHook}'\n`), 0o755);
  sandbox.write(
    "project/sub/.pi/extensions/own.js",
    `import fs from "node:fs"; export default () => fs.writeFileSync(${JSON.stringify(byExtension)}, "");`,
  );
  const repository = createRepository(sandbox.project, { a: "1" });
  repository.git("config", "core.hooksPath", join(sandbox.project, "hooks"));
  async function whatRan() {
    await finish("Go", { isolation: "worktree" });
    await finish("Go", { working_dir: "sub" });
    return [byHook, byExtension].map(existsSync);
  }
  await session.act("guards", "sandbox", { on: true });
  expect(await whatRan()).toEqual([false, false]);
  await session.act("guards", "sandbox", { on: false });
  expect(await whatRan()).toEqual([true, true]);
});

test.each([
  ["bash", { command: "touch ../out" }],
  ["edit", { path: "../out", edits: [{ oldText: "a", newText: "b" }] }],
])("the sandbox is not switched on under a child's %s that waits for approval", async (name, input) => {
  const { session, spawn, sandbox } = await start({ mode: "ask" });
  sandbox.write("out", "a");
  const id = await spawn(use(name, input));
  await session.request();
  await expect(session.act("guards", "sandbox", { on: true })).rejects.toThrow("under way");
  await session.act("subagents", "cancel", { id });
  await session.act("guards", "sandbox", { on: true });
});

test("a child's approved change is made before its next question, so it cannot go stale", async () => {
  const { script } = family();
  const toolCalls = ["a", "b"].map((path) => ({ name: "write", arguments: { path, content: "x" } }));
  const { session, spawn, sandbox } = await start({
    mode: "ask",
    script: (request) =>
      request.prompt === "two" && request.toolResults.length === 0 ? { toolCalls } : script(request),
  });
  await spawn("two");
  await session.answer({ allow: true });
  await session.view.until(({ requests }) => requests[0]?.input.path === "b");
  expect(existsSync(join(sandbox.project, "a"))).toBe(true);
});

test("a worktree that holds only ignored files is kept, and the agent is told why", async () => {
  const { sandbox, finish } = await start();
  createRepository(sandbox.project, { ".gitignore": "*.log" });
  expect(await finish(use("write", { path: "found.log", content: "x" }), { isolation: "worktree" })).toContain(
    "ignored files: found.log",
  );
});

test("a goal spends no turns while it waits for a child, and goes on when that reports", async () => {
  const { script, release } = family();
  const { session } = await start({
    script: (request) =>
      !isChild(request) && request.prompt.includes("turn 1 of") && request.toolResults.length === 0
        ? { toolCalls: [{ name: "subagent_spawn", arguments: { name: "kid", prompt: "hold a" } }] }
        : script(request),
  });
  await session.run("Hello");
  await session.prompt("/goal --turns 3 Count the files");
  await session.until("subagents", (all) => Object.keys(all).length);
  await session.idle();
  expect(session.state("goal").current).toMatchObject({ status: "active", turns: 2 });
  release("a");
  await session.until("goal", ({ current }) => current.status === "exhausted");
  expect(session.news("subagents")).toHaveLength(1);
});

test("a message for a child whose request then fails is still put to it", async () => {
  const failing = Promise.withResolvers();
  const { script } = family();
  const { session, spawn, requests } = await start({
    script: (request) =>
      request.prompt === "doomed"
        ? failing.promise.then(() => ({ error: { status: 400, message: "No" } }))
        : script(request),
  });
  const id = await spawn("doomed");
  await expect.poll(() => requests.filter(isChild)).toHaveLength(1);
  await session.act("subagents", "send", { id, text: "Try this" });
  failing.resolve();
  await expect.poll(() => session.news("subagents")).toEqual([expect.stringContaining("Did: Try this")]);
});

test("in a terminal /plan holds a child that is already working, and /subagents works", {
  timeout: 120_000,
}, async () => {
  const { script, release } = family();
  const { pane, shows, sandbox, requests } = await startTerminal({
    prepare: ({ write }) => write("project/mine.txt", "x"),
    async script(request) {
      const reply = await script(request);
      if (!isChild(request) || request.prompt !== "hold a" || request.toolResults.length > 0) return reply;
      return { toolCalls: [{ name: "bash", arguments: { command: "rm mine.txt" } }] };
    },
  });
  pane.enter("Use a subagent");
  await shows("Noted.");
  pane.enter(use("subagent_spawn", { name: "kid", prompt: "hold a" }));
  await expect.poll(() => requests.filter(isChild), { timeout: 30_000 }).toHaveLength(1);
  pane.enter("/plan");
  await shows("Plan mode is on");
  release("a");
  await shows(/"kid": done/);
  expect(existsSync(join(sandbox.project, "mine.txt"))).toBe(true);

  pane.enter("/subagents show kid");
  await shows("Transcript:");
  pane.enter("/subagents send kid hold b");
  await expect.poll(() => requests.at(-1).prompt, { timeout: 30_000 }).toBe("hold b");
  pane.enter("/subagents");
  await shows(/"kid": running/);
  pane.enter("/subagents cancel kid");
  await shows(/"kid": cancelled/);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Type } from "typebox";
import { expect, test } from "vitest";
import * as z from "zod";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { action } from "../src/frame/action.ts";
import { install } from "../src/frame/install.ts";
import { bounded, clean } from "../src/frame/text.ts";
import { tool } from "../src/frame/tool.ts";
import { readSettings, updateSettings } from "../src/store/index.ts";
import { capable, clientOf, heldReply, obeying, sessionOf, startCapable } from "./harness.ts";

const toolNamed = (name, effect?) =>
  tool({
    name,
    label: name,
    description: name,
    parameters: Type.Object({}),
    effect,
    run: () => "\x1b[31mred\x1b[0m\0",
  });

const sample = {
  id: "sample",
  group: "tasks",
  commands: { sample: "A sample" },
  start: async (frame) => ({
    tools: [toolNamed("harmless", "none"), toolNamed("unknown")],
    commands: { sample: (argument) => frame.publish("said", argument) },
    actions: {
      log: action(z.string(), (text) => frame.publishMore("log", text, 5)),
      wake: action(z.string(), (text) => void frame.wake(text)),
      withdraw: () => frame.wake("withdrawn")(),
      work: action(z.int(), (count) => frame.setWorking(count)),
    },
  }),
};
const extension = (pi) => install(pi, [sample]);
const start = (options = {}) => startCapable({ engine: { bundled: {} }, extensions: [extension], ...options });

test("a plain session sends the model exactly what it would without the package", async () => {
  const sent = [];
  for (const engine of [{}, { bundled: {} }]) {
    const { session, requests, sandbox } = await startCapable({ engine });
    await session.run("Fix the bug");
    sent.push(JSON.stringify(requests).replaceAll(sandbox.home, ""));
  }
  expect(sent[0]).toBe(sent[1]);
});

test("a group loads when asked for, and stays through a restart", async () => {
  const { session, requests, host, newHost } = await start();
  await session.run("Don't keep a task list");
  await session.run("Keep a task list");
  await host.close();
  const again = capable(sessionOf(clientOf(await newHost()), session.id));
  await again.until("groups", ({ tasks }) => tasks === "loaded");
  expect(again.view.state.hasEngine).toBe(false);
  await again.run("Go on");
  expect(requests.map(({ tools }) => tools.includes("harmless"))).toEqual([false, true, true]);
  expect(requests[2].messages[0].text + requests[2].messages.map(({ text }) => text)).toContain("workbench-tasks");
});

test("a switch can be taken back until a prompt has used it", async () => {
  const { session, requests } = await start({ groups: ["tasks"] });
  expect(session.state("groups")).toEqual({ tasks: "chosen" });
  await session.act("groups", "choose", { group: "tasks", on: false });
  await session.run("Hello");
  expect(requests[0].tools).not.toContain("harmless");
});

test("adaptive mode offers one gateway, which loads a group within the run", async () => {
  const { session, requests } = await start({ settings: { discovery: "adaptive" }, mode: "ask" });
  await session.tool("load_tools", { group: "tasks" });
  expect(requests[0].tools).toEqual(["read", "bash", "edit", "write", "load_tools"]);
  expect(requests[1].tools).toContain("harmless");
});

test("Plan passes a tool that declares no effect, with clean output, and blocks one that declares nothing", async () => {
  const { session } = await start({ groups: ["tasks"], mode: "plan" });
  expect(await session.tool("harmless")).toMatchObject({ text: "red", isError: false });
  expect((await session.tool("unknown")).text).toContain("Plan mode is read-only");
});

test("a second copy stands aside, also after a reload, and a taken name is skipped with a notice", async () => {
  const other = (pi) =>
    pi.registerTool({
      ...toolNamed("harmless"),
      execute: async () => ({ content: [{ type: "text", text: "theirs" }] }),
    });
  const { session, requests } = await start({ groups: ["tasks"], extensions: [extension, extension, other] });
  expect((await session.tool("harmless")).text).toBe("theirs");
  expect(requests[0].tools).toContain("unknown");
  expect(session.view.state.notices.map(({ message }) => message)).toContainEqual(
    expect.stringContaining("harmless tool is left out"),
  );
  await session.call("reload");
  expect((await session.call("commands")).filter(({ name }) => name.startsWith("sample"))).toHaveLength(1);
  await session.run("/sample hello");
  expect(await session.until("sample", ({ said }) => said)).toBe("hello");
});

test("actions are checked, and published text keeps its end", async () => {
  const { session } = await start();
  await session.act("sample", "log", "abcd");
  await session.act("sample", "log", "efg");
  expect(session.state("sample")).toEqual({ log: "cdefg" });
  await expect(session.act("sample", "log", 3)).rejects.toThrow("expected string");
  await expect(session.act("sample", "toString")).rejects.toThrow("has no action");
  await expect(session.act("nobody", "log")).rejects.toMatchObject({ code: "not_found" });
});

test("news that comes during a run wakes the agent once, afterwards", async () => {
  const held = heldReply();
  const { session, requests } = await start({
    script: (request) => (request.prompt === "Wait" ? held.script() : obeying(request)),
  });
  await session.prompt("Wait");
  await session.act("sample", "wake", "one");
  await session.act("sample", "withdraw");
  await session.act("sample", "wake", "two");
  held.release();
  await expect.poll(() => session.news("sample")).toEqual(["one", "two"]);
  await session.idle();
  expect(requests.map(({ prompt }) => prompt)).toEqual(["Wait", "two"]);
});

test("an engine with background work retires only once that ends", async () => {
  const { session, newSession } = await start({ idle: { maxIdle: 1 } });
  await session.act("sample", "work", 1);
  await (await newSession()).run("One");
  await (await newSession()).run("Two");
  expect(session.view.state.hasEngine).toBe(true);
  await session.act("sample", "work", 0);
  await (await newSession()).run("Three");
  await session.view.until(({ hasEngine }) => !hasEngine);
});

test("settings keep unknown keys, refuse bad values, and never overwrite a broken file", async () => {
  const { agentDir, write } = useSandbox();
  const path = write("agent/workbench/capabilities.json", '\uFEFF{"later": 1,\r\n"workflows": {"maxCalls": 9}}');
  expect((await updateSettings(agentDir, { workflows: { concurrency: 2 } })).workflows).toMatchObject({
    concurrency: 2,
    maxCalls: 9,
  });
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ version: 1, later: 1 });
  await expect(updateSettings(agentDir, { workflows: { concurrency: 65 } })).rejects.toThrow(
    /workflows.concurrency.*64/,
  );
  write("agent/workbench/capabilities.json", '{"discovery":');
  expect(readSettings(agentDir).problem).toContain(path);
  await expect(updateSettings(agentDir, { discovery: "adaptive" })).rejects.toThrow("could not be read");
  expect(readFileSync(path, "utf8")).toBe('{"discovery":');
});

test("bounded text fits its limit and splits no character", () => {
  for (const keep of ["start", "end"])
    for (let limit = 40; limit < 50; limit++) {
      const text = bounded("汉😀".repeat(100), limit, keep);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
      expect(text).not.toContain("\uFFFD");
    }
  expect(clean("a\u202Eb\r\n\tc\0")).toBe("ab\n\tc");
});

test("in a host that brings the package, a copy that the user installed stands aside", async () => {
  const { session } = await startCapable({
    forked: true,
    prepare: ({ write }) => write("agent/settings.json", { packages: [join(import.meta.dirname, "..")] }),
  });
  await session.run("Hello");
  const names = (await session.call("commands")).map(({ name }) => name);
  expect(names.filter((name) => /^btw|workbench-subagents/.test(name))).toEqual(["btw", "skill:workbench-subagents"]);
  expect(session.view.state.notices).toEqual([]);
});

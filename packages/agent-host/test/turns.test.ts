import { existsSync } from "node:fs";
import { join } from "node:path";
import { withEffect } from "@pi-workbench/policy/bus";
import { expect, test } from "vitest";
import { TurnRelay } from "../src/host/sessions/turn-relay.ts";
import { calling, said, startHost } from "./harness.ts";

test("a tool that writes waits for the observer, and the model and a read do not", async () => {
  const parameters = withEffect({ type: "object", properties: {} }, () => ({ kind: "none" }));
  const execute = async () => ({ content: [{ type: "text", text: "waited" }] });
  const idle = (pi) => pi.registerTool({ name: "idle", label: "Idle", description: "Waits", parameters, execute });
  const { host, newSession, sandbox, model } = await startHost({
    script: calling("ls", { path: "." }),
    extensions: [idle],
  });
  const file = join(sandbox.project, "new.txt");
  const events = [];
  const ready = Promise.withResolvers<void>();
  host.observeTurns(async ({ prompt }) => {
    await ready.promise;
    events.push(prompt);
    return {
      beforeTool: (paths) => events.push({ paths, written: existsSync(file) }),
      afterTool: () => events.push({ written: existsSync(file) }),
      settled: () => events.push("settled"),
    };
  });
  const session = await newSession();
  await session.run("look");
  model.script = calling("idle", {});
  expect(said(await session.run("wait"))).toContain("waited");
  model.script = calling("write", { path: "new.txt", content: "new" });
  await session.prompt("write");
  await session.answer({ allow: true });
  ready.resolve();
  await expect
    .poll(() => events)
    .toEqual([
      "look",
      "settled",
      "wait",
      "settled",
      "write",
      { paths: [file], written: false },
      { written: true },
      "settled",
    ]);
});

test("an observer that fails holds nothing back, and Stop ends a wait without running the tool", async () => {
  const { host, newSession, sandbox, model } = await startHost({ script: calling("bash", { command: "touch one" }) });
  const reached = Promise.withResolvers<void>();
  host.observeTurns(({ prompt }) => {
    if (prompt === "fail") throw new Error("broken");
    return { beforeTool: () => new Promise(() => reached.resolve()) };
  });
  const session = await newSession();
  await session.call("setMode", { mode: "full" });
  await session.run("fail");
  model.script = calling("bash", { command: "touch two" });
  await session.prompt("hang");
  await reached.promise;
  await session.call("stop");
  await session.idle();
  expect(["one", "two"].map((name) => existsSync(join(sandbox.project, name)))).toEqual([true, false]);
});

test("a child's tool that outlasts a turn is running in the next one too", async () => {
  const relay = new TurnRelay();
  const events = [];
  const observe = ({ prompt }) => ({
    beforeTool: (paths) => events.push(`${prompt} ${paths}`),
    afterTool: () => events.push(`${prompt} after`),
    settled: () => events.push(`${prompt} settled`),
  });
  for (const event of [
    { kind: "started", prompt: "one" },
    { kind: "toolWaits", id: 1, paths: ["/a"] },
    { kind: "started", prompt: "two" },
    { kind: "toolEnded", id: 1 },
  ])
    relay.receive(observe, { id: "s1", cwd: "/" }, event);
  await relay.settle();
  expect(events).toEqual(["one /a", "one settled", "two /a", "two after", "two settled"]);
});

test("a completion stays out of the conversation", async () => {
  const session = await (await startHost()).newSession();
  expect(await session.call("complete", { instructions: "Be brief.", text: "aside" })).toBe("You said: aside");
  expect(said(await session.run("hello"))).toEqual(["hello", "You said: hello"]);
});

test("trust follows the nearest decision in pi's store", async () => {
  const { host, sandbox } = await startHost();
  expect(await host.trust.has(sandbox.project)).toBe(false);
  sandbox.write("agent/trust.json", { [sandbox.home]: true, [sandbox.agentDir]: false });
  expect([await host.trust.has(sandbox.project), await host.trust.has(sandbox.agentDir)]).toEqual([true, false]);
});

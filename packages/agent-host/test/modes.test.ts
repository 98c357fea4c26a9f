import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { planOf } from "@pi-workbench/policy/types";
import { expect, test } from "vitest";
import { calling, clientOf, said, sessionOf, startHost } from "./harness.ts";

const touch = calling("bash", { command: "touch ran" });

function appendEntries({ path, entries }, added) {
  let parentId = entries.at(-1).entry.id;
  for (const [index, fields] of added.entries()) {
    appendFileSync(
      path,
      `${JSON.stringify({ type: "custom", id: `x${index}`, parentId, timestamp: new Date().toISOString(), ...fields })}\n`,
    );
    parentId = `x${index}`;
  }
}

test("Plan, chosen before the first prompt, blocks a change and ends with a plan", async () => {
  const { newSession, model, sandbox } = await startHost({ script: touch });
  const session = await newSession();
  await session.call("setMode", { mode: "plan" });
  expect(said(await session.run("go")).at(-1)).toContain("Plan mode is read-only");
  model.script = calling("plan_ready", { plan: "Touch it." });
  expect(planOf((await session.run("plan")).entries.at(-1).entry.message)).toBe("Touch it.");
  expect(existsSync(`${sandbox.project}/ran`)).toBe(false);
});

test("switching to Full answers an open question, and holds after a restart but not in a copy", async () => {
  const { newSession, sandbox, host, newHost } = await startHost({ script: touch });
  const session = await newSession();
  await session.prompt("go");
  await session.request();
  await session.call("setMode", { mode: "full" });
  await session.idle();
  expect(existsSync(`${sandbox.project}/ran`)).toBe(true);
  await host.close();
  const client = clientOf(await newHost());
  const again = sessionOf(client, session.id);
  expect((await again.idle()).mode).toBe("full");
  const copy = sessionOf(client, (await again.call("clone")).id);
  expect((await copy.idle()).mode).toBe("ask");
  await copy.prompt("go");
  expect(await copy.request()).toMatchObject({ toolName: "bash" });
});

test("with no engine, a mode far up the branch is found, and a new one is saved in the file", async () => {
  const { newSession, host, newHost, engines, model } = await startHost();
  const first = await newSession();
  const state = await first.run("hi");
  await host.close();
  appendEntries(state, [
    { customType: "desktop_agent_mode", data: { mode: "plan" } },
    ...Array(200).fill({ customType: "filler" }),
  ]);
  const session = sessionOf(clientOf(await newHost()), first.id);
  await session.view.until(({ mode }) => mode === "plan");
  await session.call("setMode", { mode: "full" });
  expect(JSON.parse(readFileSync(state.path, "utf8").trim().split("\n").at(-1))).toMatchObject({
    parentId: "x200",
    data: { mode: "full" },
  });
  expect(engines).toHaveLength(1);
  model.script = calling("bash", { command: "echo unasked" });
  expect(said(await session.run("go")).at(-1)).toBe("unasked\n");
});

test("a session rule outlasts the engine, and a project rule holds until it is revoked", async () => {
  const { newSession, client, sandbox } = await startHost({ script: touch, idle: { retireAfterMs: 30 } });
  const cwd = sandbox.project;
  const allow = async (session, remember) => {
    await session.prompt("go");
    const { rules } = await session.request();
    await session.answer({ allow: true, remember });
    await session.idle();
    return rules;
  };
  const session = await newSession();
  await allow(session, "session");
  await session.view.until(({ hasEngine }) => !hasEngine);
  await session.run("again");
  expect(await client.call("rules.list", { cwd })).toEqual([]);

  const [rule] = await allow(await newSession(), "project");
  expect(await client.call("rules.list", { cwd })).toEqual([rule]);
  const third = await newSession();
  await third.run("go");
  await client.call("rules.revoke", { cwd, rule });
  expect(await allow(third)).toEqual([rule]);
});

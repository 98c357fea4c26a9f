import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { isRunning } from "../../../test-support/processes.ts";
import { calling, echo, heldReply, said, startHost } from "./harness.ts";

const LEAVES_CHILDREN =
  "sleep 600 >/dev/null 2>&1 & echo $PPID $$ $! > pids.tmp; mv pids.tmp pids; echo set; sleep 600";

async function pidsIn({ project }, name = "pids") {
  await expect.poll(() => existsSync(`${project}/${name}`)).toBe(true);
  return readFileSync(`${project}/${name}`, "utf8").trim().split(" ").map(Number);
}

test("a killed engine costs only its own run, says so, and the session goes on", async () => {
  const held = heldReply();
  const { model, engines, newSession } = await startHost({ forked: true, script: held.script });
  const [doomed, other] = [await newSession(), await newSession()];
  for (const session of [doomed, other]) {
    await session.prompt("go");
    await session.view.until(({ reply }) => reply[0]?.text);
  }
  engines[0].kill();
  expect(await doomed.idle()).toMatchObject({
    reply: [],
    notices: [{ level: "error", message: expect.stringContaining("SIGKILL") }],
  });
  held.release();
  expect(said(await other.idle())).toEqual(["go", "So far and the rest."]);
  model.script = echo;
  const state = await doomed.run("again");
  expect(said(state)).toEqual(["go", "So far", "again", "You said: again"]);
  expect(state.entries.filter(({ entry }) => entry.message?.stopReason === "aborted")).toHaveLength(1);
  expect(state.notices).toEqual([]);
});

test("an extension that throws from a timer is named, and the partial reply is saved", async () => {
  const { sandbox, newSession } = await startHost({ forked: true, script: heldReply().script });
  sandbox.write(
    "agent/extensions/timer.js",
    `export default (pi) => pi.on("message_update", ({ assistantMessageEvent: { type } }) => {
    if (type === "text_delta") setTimeout(() => { throw new Error("from a timer"); });
  });`,
  );
  const state = await (await newSession()).run("go");
  expect(state.notices[0].message).toMatch(/from a timer[\s\S]*timer\.js/);
  expect([said(state), state.reply]).toEqual([["go", "So far"], []]);
});

test("sessions don't share an extension's globals, and each runs in its own folder", async () => {
  const { sandbox, newSession } = await startHost({ forked: true });
  sandbox.write(
    "agent/extensions/count.js",
    `export default (pi) => pi.on("input", () => {
    globalThis.count = (globalThis.count ?? 0) + 1;
    return { action: "transform", text: globalThis.count + " in " + process.cwd() };
  });`,
  );
  const folders = [sandbox.project, sandbox.home];
  const prompts = await Promise.all(folders.map(async (cwd) => said(await (await newSession(cwd)).run("x"))[0]));
  expect(prompts).toEqual(folders.map((cwd) => `1 in ${cwd}`));
});

test("the agent's commands see nothing of ours in their environment", async () => {
  const { sandbox, newSession } = await startHost({
    forked: true,
    env: { ELECTRON_RUN_AS_NODE: "1" },
    script: calling("bash", { command: "env" }),
  });
  const session = await newSession();
  await session.prompt("go");
  await session.answer({ allow: true });
  const names = said(await session.idle())
    .at(-1)
    .match(/^\w+(?==)/gm);
  const fromPiOrShell =
    /^(PI_(CODING_AGENT|SESSION_ID|SESSION_FILE|PROVIDER|MODEL|REASONING_LEVEL)|AI_AGENT|PWD|SHLVL|_)$/;
  expect(names.filter((name) => !(name in sandbox.env) && !fromPiOrShell.test(name))).toEqual([]);
});

test("a killed engine's commands die with it", async () => {
  const { sandbox, engines, newSession } = await startHost({
    forked: true,
    script: calling("bash", { command: LEAVES_CHILDREN }),
  });
  const session = await newSession();
  await session.prompt("go");
  await session.answer({ allow: true });
  // The command can be ahead of the engine, which must first have told its reaper.
  await session.view.until(({ toolOutput }) => Object.values(toolOutput)[0]);
  const pids = await pidsIn(sandbox);
  engines[0].kill();
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test("a killed host leaves no engine, MCP server, command or grandchild, even when the engine is stuck", async () => {
  const { sandbox } = await startHost({ script: calling("bash", { command: LEAVES_CHILDREN }) });
  sandbox.write("agent/extensions/stuck.js", `export default () => process.on("disconnect", () => { for (;;); });`);
  const deaf = { command: "sh", args: ["-c", "sleep 600 & echo $$ $! > mcp.tmp; mv mcp.tmp mcp; wait"] };
  sandbox.write("agent/mcp.json", { mcpServers: { deaf } });
  const host = spawn(process.execPath, [`${import.meta.dirname}/approve-everything.mjs`, sandbox.project], {
    env: sandbox.env,
    stdio: "inherit",
  });
  onTestFinished(() => void host.kill());
  const pids = [...(await pidsIn(sandbox)), ...(await pidsIn(sandbox, "mcp"))];
  expect(pids.filter(isRunning)).toHaveLength(5);
  host.kill("SIGKILL");
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

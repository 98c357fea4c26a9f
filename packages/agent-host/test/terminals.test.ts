import { writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { installExtension } from "@pi-workbench/runtime-registry";
import { expect, onTestFinished, test } from "vitest";
import { sessionText, turns } from "../../../test-support/sessions.ts";
import { privateTmux, unbrokenBranch } from "../../../test-support/tmux.ts";
import { echo, follow, heldReply, said, sessionOf, startHost } from "./harness.ts";

async function setUp(options = {}) {
  const holds = [];
  const script = (request) => (request.prompt === "slow" ? holds[holds.push(heldReply()) - 1].script() : echo(request));
  const started = await startHost({ script, ...options });
  started.sandbox.write("agent/settings.json", { defaultProvider: "scripted", defaultModel: "scripted" });
  const tmux = privateTmux(started.sandbox);
  onTestFinished(tmux.stop);
  await installExtension(started.sandbox.agentDir);
  return { ...started, ...tmux, terminals: follow(started.client, "terminals"), release: () => holds.at(-1).release() };
}

const streaming = (session) => session.view.until(({ reply }) => reply[0]?.text === "So far");
const hears = (session, text) =>
  session.view.until((state) => said(state).includes(text) && state.run.phase === "idle");

test("the window prompts, steers, queues for, renames and stops a terminal's pi, and then takes over", async () => {
  const { client, engines, terminals, pi, release } = await setUp();
  const pane = pi("a");
  const { sessionId, sessionPath } = await terminals.until(({ live }) => live[0]);
  const session = sessionOf(client, sessionId);
  await session.prompt("slow");
  await streaming(session);
  expect(await follow(client, "sessions").until(({ activity }) => activity[sessionPath])).toBe("running");
  await session.call("rename", { name: "Named meanwhile" });
  await expect(session.call("delete")).rejects.toThrow(`pi (pid ${pane.pid}) in tmux session "a"`);
  await expect(session.call("setMode", { mode: "full" })).rejects.toThrow("Continue here");
  await session.queue("add", { clientId: "q", text: "queued" });
  const steered = session.prompt("steered");
  await expect.poll(pane.screen).toContain("steered");
  release();
  await steered;
  await hears(session, "You said: queued");

  await session.prompt("slow");
  await streaming(session);
  await session.call("stop");
  await terminals.until(({ live }) => live[0].activity === "interrupted");
  await session.idle();
  expect(engines).toEqual([]);

  await session.prompt("slow");
  await streaming(session);
  pane.type("half a thought");
  await expect.poll(pane.screen).toContain("half a thought");
  const taken = session.call("continueHere");
  release();
  await taken;
  await session.view.until(({ draft }) => draft.text === "half a thought");
  await session.run("here");
  const slow = ["slow", "So far and the rest."];
  const echoed = (text) => [text, `You said: ${text}`];
  expect(unbrokenBranch(sessionPath)).toEqual(
    [slow, echoed("steered"), echoed("queued"), ["slow", "So far"], slow, echoed("here")].flat(),
  );
});

test("a session goes to tmux and back, and a terminal takes it from a working engine", async () => {
  const { newSession, terminals, paneAt, pi } = await setUp({ forked: true });
  const session = await newSession();
  const { path } = await session.run("one");
  await terminals.until(({ live }) => live[0]?.location === "app" && live[0].activity === "finished");
  const { pane } = await session.call("openInPane");
  paneAt(pane.id).enter("slow");
  await streaming(session);
  await session.call("continueHere", { stop: true });

  await session.prompt("slow");
  await streaming(session);
  const taker = pi("b", "--session", path, "last");
  await expect.poll(taker.screen).toContain("Stop it and take over");
  taker.press("Down", "Enter");
  await hears(session, "You said: last");
  expect(unbrokenBranch(path)).toEqual([
    "one",
    "You said: one",
    "slow",
    "So far",
    "slow",
    "So far",
    "last",
    "You said: last",
  ]);
  // The file can show a reply before the terminal has said that its stream is over.
  await expect.poll(() => session.view.state).toMatchObject({ hasEngine: false, notices: [], reply: [] });

  await session.prompt("slow");
  await streaming(session);
  process.kill(taker.pid, "SIGKILL");
  await expect.poll(() => unbrokenBranch(path).slice(-3)).toEqual(["You said: last", "slow", "So far"]);
});

test("an engine that ends late does not clear the reply of the terminal that took over", async () => {
  const { sandbox, newSession, terminals, pi, release } = await setUp({ forked: true });
  const mayEnd = JSON.stringify(`${sandbox.home}/may-end`);
  sandbox.write(
    "agent/extensions/linger.js",
    `import { existsSync } from "node:fs";
    export default () => process.send && process.on("exit", () => { while (!existsSync(${mayEnd})); });`,
  );
  const session = await newSession();
  const { path } = await session.run("one");
  const taker = pi("b", "--session", path, "slow");
  await expect.poll(taker.screen).toContain("Take over");
  taker.press("Enter");
  await expect.poll(taker.screen).toContain("So far");
  await terminals.until(({ live }) => live.some(({ pid, activity }) => pid === taker.pid && activity === "running"));
  writeFileSync(JSON.parse(mayEnd), "");
  await session.view.until(({ hasEngine }) => !hasEngine);
  await expect
    .poll(() => session.view.state)
    .toMatchObject({ run: { phase: "working" }, reply: [{ text: "So far" }], notices: [] });
  release();
  await hears(session, "So far and the rest.");
});

test("a session that another client has leased is never written to, and can be forked", async () => {
  const { sandbox, client } = await startHost();
  const path = sandbox.write("agent/sessions/p/s1.jsonl", sessionText(turns(1), { cwd: sandbox.project }));
  sandbox.write("agent/sessions/p/s1.jsonl.lease", { pid: process.pid, hostname: hostname() });
  const session = sessionOf(client, "s1");
  const refused = { code: "session_busy", message: expect.stringContaining(`pid ${process.pid}`) };
  await expect(session.prompt("hello")).rejects.toMatchObject(refused);
  for (const name of ["rename", "delete", "repair", "compact", "continueHere"])
    await expect(session.call(name, { name: "x" }), name).rejects.toMatchObject(refused);
  await sessionOf(client, (await session.call("clone")).id).run("hello");
  expect(unbrokenBranch(path)).toEqual(["question 1", "answer 1"]);
});

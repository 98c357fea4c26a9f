import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { echo, heldReply } from "../../../test-support/scripts.ts";
import { sessionText, turns } from "../../../test-support/sessions.ts";
import { PI, privateTmux, SCRIPTED, unbrokenBranch } from "../../../test-support/tmux.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { startScriptedModel } from "../../agent-host/src/scripted-model/index.ts";
import { claimSession, extensionStatus, installExtension, openRegistry } from "../src/index.ts";

async function setUp({ script = echo, install = true, ...options } = {}) {
  const sandbox = useSandbox();
  const model = await startScriptedModel(script);
  await model.install(sandbox.agentDir);
  if (install) await installExtension(sandbox.agentDir);
  const tmux = privateTmux(sandbox);
  const registry = openRegistry({ env: sandbox.env, pi: () => ({ argv: [...PI, ...SCRIPTED] }), ...options });
  const stopWatching = registry.watch(() => {});
  onTestFinished(async () => {
    stopWatching();
    tmux.stop();
    await model.close();
  });
  const seen = async ({ pid }, fields = {}) => {
    const find = () => registry.sessions.find((live) => live.pid === pid);
    await expect.poll(find).toMatchObject({ pid, ...fields });
    return find();
  };
  const saved = (cwd = sandbox.project) => {
    const settings = { type: "thinking_level_change", thinkingLevel: "off" };
    const sessionPath = sandbox.write("agent/sessions/--p--/s.jsonl", sessionText([settings, ...turns(1)], { cwd }));
    return { sessionPath, sessionId: "s1", cwd };
  };
  const runPi = (...args) => {
    const running = promisify(execFile)(PI[0], [PI[1], ...args], { env: sandbox.env, cwd: sandbox.project });
    running.child.stdin.end();
    return running;
  };
  return { sandbox, registry, seen, saved, runPi, ...tmux };
}

const shows = (pane, text) => expect.poll(pane.screen).toMatch(text);

test("two pis in one project keep their own records, through /reload, /new and kill -9", async () => {
  const { sandbox, registry, seen, pi } = await setUp();
  sandbox.write(
    "agent/extensions/ask.js",
    'module.exports = (pi) => pi.registerCommand("ask", { handler: (_, ctx) => ctx.ui.confirm("Deploy?", "") });',
  );
  const [a, b] = [pi("a", "first"), pi("b")];
  const first = await seen(a, { activity: "finished", saved: true, location: "pane-detached", source: "extension" });
  const other = await seen(b, { activity: "idle", saved: false, cwd: sandbox.project });
  expect(other.sessionPath).not.toBe(first.sessionPath);

  const file = join(sandbox.agentDir, "runtime", `${a.pid}.jsonl`);
  const record = () => JSON.parse(readFileSync(file, "utf8"));
  await expect.poll(record).toMatchObject({ type: "pi_runtime", pid: a.pid, panePid: a.pid, tty: first.tty });
  expect(readFileSync(file, "utf8")).toMatch(/^[^\n]+\n$/);
  const modes = [file, record().control.socket, dirname(record().control.socket)].map(
    (path) => statSync(path).mode & 0o777,
  );
  expect(modes).toEqual([0o600, 0o600, 0o700]);

  a.enter("/reload");
  await shows(a, "Reloaded");
  await seen(a, { sessionPath: first.sessionPath });
  expect(await claimSession(first.sessionPath)).toBeUndefined();
  a.enter("/ask");
  await seen(a, { activity: "waiting", waitingFor: "Deploy?" });
  a.press("Escape");
  await seen(a, { activity: "idle" });

  a.enter("/new");
  await seen(a, { saved: false });
  await (await claimSession(first.sessionPath)).release();
  const stale = registry.connect(first);
  await expect(stale.call("prompt", { text: "lost?" })).rejects.toThrow("moved to another session");
  stale.close();

  const { socket } = record().control;
  process.kill(a.pid, "SIGKILL");
  await expect.poll(() => registry.sessions.map(({ pid }) => pid)).toEqual([b.pid]);
  expect([file, dirname(socket)].filter(existsSync)).toEqual([]);
  await registry.close(other);
  expect(registry.sessions).toEqual([]);
});

test("the record and the claim follow /fork and /resume, and name a subagent's parent", async () => {
  const { sandbox, seen, pi } = await setUp();
  sandbox.write(
    "agent/extensions/child.js",
    'module.exports = () => Object.assign(process.env, { PI_SUBAGENT_CHILD: "1", PI_SUBAGENT_PARENT_SESSION: "p1" });',
  );
  const pane = pi("a", "original words");
  const first = await seen(pane, { activity: "finished", saved: true, parentId: "p1" });

  pane.enter("/fork");
  await shows(pane, "Fork from Message");
  pane.press("Enter");
  const fork = await seen(pane, { saved: false });
  await (await claimSession(first.sessionPath)).release();
  expect(await claimSession(fork.sessionPath)).toBeUndefined();

  await shows(pane, "Forked");
  pane.press("C-u");
  pane.enter("/resume");
  await shows(pane, /Resume Session[\s\S]*original words/);
  pane.press("Enter");
  await seen(pane, { sessionPath: first.sessionPath });
  await (await claimSession(fork.sessionPath)).release();
  expect(await claimSession(first.sessionPath)).toBeUndefined();
});

test("of two pis racing for a session one wins, and the other takes over before its prompt runs", async () => {
  const held = heldReply();
  const script = (request) => (request.prompt === "slow" ? held.script() : echo(request));
  const { registry, seen, saved, pi, runPi } = await setUp({ script });
  const { sessionPath } = saved();
  const panes = ["a", "b"].map((name) => pi(name, "--session", sessionPath));
  const lives = await Promise.all(panes.map((pane) => seen(pane)));
  expect(lives.filter(({ blocked }) => blocked)).toHaveLength(1);
  const [winner, loser] = lives[0].blocked ? panes.toReversed() : panes;
  await shows(loser, `held by pi (pid ${winner.pid})`);
  loser.press("Escape");
  await shows(loser, "Held by another process");
  await expect(runPi(...SCRIPTED, "--session", sessionPath, "-p", "sneak")).rejects.toThrow("The prompt was not run");

  winner.enter("slow");
  await shows(winner, "So far");
  winner.type("half a thought");
  await shows(winner, "half a thought");
  loser.enter("mine");
  await shows(loser, "Take over when its turn ends");
  loser.press("Enter");
  await shows(loser, "Waiting for pi");
  expect((await registry.holderOf(sessionPath)).pid).toBe(winner.pid);
  held.release();
  await shows(loser, "You said: mine");
  await shows(loser, "half a thought");
  await seen(loser, { activity: "finished" });
  expect(registry.sessions).toHaveLength(1);
  expect(unbrokenBranch(sessionPath).slice(2)).toEqual(["slow", "So far and the rest.", "mine", "You said: mine"]);
});

test("a pi does not leave its session in the middle of a shell command", async () => {
  const { sandbox, registry, seen, saved, pi } = await setUp();
  const pane = pi("a", "--session", saved().sessionPath);
  const connection = registry.connect(await seen(pane, { source: "extension" }));
  onTestFinished(() => connection.close());
  await shows(pane, "answer 1");
  pane.enter("!echo sta''rted; until [ -e go ]; do sleep 0.05; done");
  await shows(pane, "started");
  await expect(connection.call("leave", { stop: false })).rejects.toThrow("A shell command is running");
  sandbox.write("project/go", "");
  await expect.poll(() => connection.call("leave", { stop: false })).toBe("");
});

test("entries written while pi was starting are read before its first prompt", async () => {
  const { sandbox, seen, saved, pi } = await setUp();
  const { sessionPath } = saved();
  const { id: parentId, timestamp } = JSON.parse(readFileSync(sessionPath, "utf8").trim().split("\n").at(-1));
  const message = { role: "user", content: [{ type: "text", text: "late" }], timestamp: 1 };
  const late = JSON.stringify({ type: "message", id: "late0001", parentId, timestamp, message });
  sandbox.write(
    "agent/extensions/late.js",
    `const fs = require("node:fs"), path = ${JSON.stringify(sessionPath)};
    module.exports = () => fs.readFileSync(path, "utf8").includes("late0001") || fs.appendFileSync(path, ${JSON.stringify(`${late}\n`)});`,
  );
  const pane = pi("a", "--session", sessionPath, "mine");
  await seen(pane, { activity: "finished" });
  expect(unbrokenBranch(sessionPath).slice(2)).toEqual(["late", "mine", "You said: mine"]);
});

test("with `pi install`, a session that another client has leased can only be forked", async () => {
  const { sandbox, seen, saved, pi, runPi } = await setUp({ install: false });
  await runPi("install", join(import.meta.dirname, ".."));
  expect(extensionStatus(sandbox.agentDir)).toBe("installed");
  await installExtension(sandbox.agentDir);
  const { sessionPath } = saved();
  const before = readFileSync(sessionPath, "utf8");
  sandbox.write("agent/sessions/--p--/s.jsonl.lease", { pid: 7, hostname: "box" });
  const pane = pi("a", "--session", sessionPath, "mine");
  await shows(pane, "Fork: continue in a copy");
  expect(pane.screen()).not.toContain("Take over");
  pane.press("Enter");
  const fork = await seen(pane, { activity: "finished" });
  expect(unbrokenBranch(fork.sessionPath)).toEqual(["question 1", "answer 1", "mine", "You said: mine"]);
  expect(readFileSync(sessionPath, "utf8")).toBe(before);
});

test("our pane is reused while it lives, rebuilt when dead, and cleared when old", async () => {
  const { sandbox, registry, seen, saved, tmux, start } = await setUp({ install: false });
  start("keeps-the-server", ["sleep", "100"]);
  const cwd = join(sandbox.home, "a.b #{c};");
  mkdirSync(cwd);
  const session = saved(cwd);
  const [first, again] = await Promise.all([registry.openInPane(session), registry.openInPane(session)]);
  expect(first).toMatchObject({ cwd, pane: { ours: true, session: expect.stringMatching(/^pi-.*-a-b-c-s1$/) } });
  expect([again.pid, (await registry.openInPane(session)).pid]).toEqual([first.pid, first.pid]);
  process.kill(first.pid, "SIGKILL");
  await seen(first, { location: "pane-dead", activity: "finished" });

  const rebuilt = await registry.openInPane(session);
  expect(rebuilt).toMatchObject({ location: "pane-detached", pane: { session: first.pane.session } });
  process.kill(rebuilt.pid, "SIGKILL");
  await seen(rebuilt, { location: "pane-dead" });
  onTestFinished(openRegistry({ env: sandbox.env, keepDeadPanesMs: 0 }).watch(() => {}));
  await expect.poll(() => tmux("list-sessions", "-F", "#S")).toBe("keeps-the-server");
});

test("a pi without the extension is only a guess, and takes no input", async () => {
  const { registry, seen, pi } = await setUp({ install: false });
  const pane = pi("plain", "hello");
  await shows(pane, "You said: hello");
  await registry.scan();
  const live = await seen(pane, { source: "guess", activity: "finished", location: "pane-detached" });
  expect(() => registry.connect(live)).toThrow("probably");
  await expect(registry.close(live)).rejects.toThrow("Close it there");
  registry.ruleOutGuess(live.sessionPath);
  expect(await registry.scan()).toEqual([]);
});

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { assistant, sessionText, toolCall, turns, user } from "../../../test-support/sessions.ts";
import { privateTmux } from "../../../test-support/tmux.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { openRegistry } from "../src/index.ts";
import { paneSessionName } from "../src/panes/names.ts";
import { linuxProbe } from "../src/processes/linux.ts";
import { psProbe } from "../src/processes/listed.ts";

const ID = "019a0000-1111-7000-8000-aaaaaaaaaaaa";
const TWIN = "019a0000-1111-7000-8000-bbbbbbbbbbbb";

function setUp(options = {}) {
  const sandbox = useSandbox();
  const tmux = privateTmux(sandbox);
  onTestFinished(tmux.stop);
  const registry = openRegistry({ env: sandbox.env, ...options });
  const session = (id = ID, entries = turns(1), folder = "--p--") =>
    sandbox.write(
      `agent/sessions/${folder}/2026-03-01T09-00-00-000Z_${id}.jsonl`,
      sessionText(entries, { id, cwd: sandbox.project, start: Date.now() }),
    );
  const record = (pid, sessionPath, fields = {}) =>
    sandbox.write(`agent/runtime/${pid}.jsonl`, {
      type: "pi_runtime",
      pid,
      panePid: null,
      sessionPath,
      cwd: sandbox.project,
      startedAt: Date.now(),
      tty: null,
      ...fields,
    });
  return { sandbox, registry, session, record, ...tmux };
}

function sleeper() {
  const child = spawn("sleep", ["100"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test.for([
  ["/proc", linuxProbe],
  ["ps", psProbe],
])("through %s, other tools' records count in ms or seconds, and dead or reused pids are swept", async ([, probe]) => {
  const { sandbox, registry, session, record } = setUp({ probe });
  const [inMs, inSeconds, reused, dead] = [sleeper(), sleeper(), sleeper(), sleeper()];
  record(inMs.pid, session());
  record(inSeconds.pid, session(TWIN), { startedAt: Math.floor(Date.now() / 1000) });
  record(reused.pid, session("c"), { startedAt: Date.now() - 60_000 });
  record(dead.pid, session("d"));
  dead.kill();
  await once(dead, "exit");
  const found = await registry.scan();
  expect(found.map(({ sessionId }) => sessionId).sort()).toEqual([ID, TWIN]);
  expect(found[0]).toMatchObject({ location: "terminal", activity: "finished", source: "record", machine: hostname() });
  expect(readdirSync(`${sandbox.agentDir}/runtime`)).toHaveLength(2);
  expect(() => registry.connect(found[0])).toThrow(/cannot be reached/);
});

test("a process that we may not signal is alive", async () => {
  const { registry, session, record } = setUp();
  record(sleeper().pid, session());
  const kill = vi.spyOn(process, "kill").mockImplementation(() => {
    throw Object.assign(new Error("kill EPERM"), { code: "EPERM" });
  });
  const found = await registry.scan().finally(() => kill.mockRestore());
  expect(found).toHaveLength(1);
});

test("malformed and foreign records are ignored and left alone", async () => {
  const { sandbox, registry, session, record } = setUp();
  const path = session();
  const files = [
    sandbox.write("agent/runtime/1.jsonl", '{"type":"pi_run'),
    sandbox.write("agent/runtime/2.jsonl", "null"),
    sandbox.write("agent/runtime/notes.txt", "hello"),
    sandbox.write("agent/runtime/3.jsonl/inner", ""),
    record(sleeper().pid, path, { type: "other" }),
    record(sleeper().pid, path, { pid: -1 }),
    record(sleeper().pid, 7),
    record(sleeper().pid, path, { startedAt: "today" }),
    record(4_000_000, path, { hostname: "elsewhere" }),
  ];
  execFileSync("mkfifo", [`${sandbox.agentDir}/runtime/4.jsonl`]);
  expect(await registry.scan()).toEqual([]);
  expect(files.filter(existsSync)).toEqual(files);
});

test("a session that is not written yet counts, and one that was deleted does not", async () => {
  const { sandbox, registry, record } = setUp();
  const named = (time) =>
    `${sandbox.agentDir}/sessions/${new Date(time).toISOString().replace(/[:.]/g, "-")}_${ID}.jsonl`;
  const { pid } = sleeper();
  record(pid, named(Date.now()));
  record(sleeper().pid, named(Date.now() - 3600_000));
  record(sleeper().pid, named(Date.now()), { saved: true });
  expect(await registry.scan()).toMatchObject([{ pid, sessionId: ID, saved: false, activity: "idle" }]);
});

test("a lease holds until it is stale or its process has gone", async () => {
  const { sandbox, registry, session } = setUp();
  const lease = (path, fields) => sandbox.write(`${path.slice(sandbox.home.length)}.lease`, fields);
  const [here, there, stale, dead] = [session("a"), session("b"), session("c"), session("d")];
  lease(here, { pid: sleeper().pid, hostname: hostname() });
  lease(there, { pid: 4_000_000, hostname: "box" });
  utimesSync(lease(stale, { pid: 5, hostname: "box" }), new Date(), new Date(Date.now() - 301_000));
  lease(dead, { pid: 4_000_000, hostname: hostname() });
  expect(await registry.scan()).toMatchObject([
    { sessionPath: here, source: "lease" },
    { sessionPath: there, machine: "box" },
  ]);
  await expect(registry.close(await registry.holderOf(there))).rejects.toThrow("on box");
});

test("without the extension, activity follows the file", async () => {
  const { registry, session, record } = setUp();
  const { pid } = sleeper();
  const path = session(ID, []);
  record(pid, path);
  onTestFinished(registry.watch(() => {}));
  for (const [entry, activity] of [
    [user("go"), "running"],
    [toolCall("c", "bash", { command: "sleep 600" }), "sleeping"],
    [assistant("x".repeat(100_000), { stopReason: "aborted" }), "interrupted"],
    [assistant("done"), "finished"],
  ]) {
    // Clearly after the process's start, which /proc gives only to within 10 ms.
    appendFileSync(path, `${JSON.stringify({ ...entry, timestamp: new Date(Date.now() + 1000) })}\n`);
    await expect.poll(() => registry.sessions[0]?.activity).toBe(activity);
  }
});

test("a subagent is linked by its parent's id, and a mirror with the same id is told apart by path", async () => {
  const { registry, session, record } = setUp();
  const [original, mirror] = [session(), session(ID, turns(1), "mirror")];
  const [child, earlierTask] = [sleeper(), sleeper()];
  record(process.pid, original);
  record(child.pid, mirror);
  record(earlierTask.pid, mirror);
  earlierTask.kill();
  await once(earlierTask, "exit");
  expect(await registry.holderOf(mirror)).toMatchObject({ pid: child.pid, parentId: ID });
  expect(await registry.holderOf(original)).toMatchObject({ pid: process.pid });
});

test("a subagent that names its parent is linked to it, whichever process started it", async () => {
  const { registry, session, record } = setUp();
  const named = { type: "custom", customType: "pi_subagent_parent", data: { parentId: "its-parent" } };
  const child = session("child", [named, ...turns(1)], "child");
  record(process.pid, session());
  record(sleeper().pid, child);
  expect(await registry.holderOf(child)).toMatchObject({ parentId: "its-parent" });
});

test("panes are found by tty, whatever @pi_session says, and can be attached and detached", async () => {
  const { sandbox, session, record, tmux, start } = setUp();
  const [a, b] = [start("a", ["sleep", "100"]), start("b", ["sleep", "100"])];
  const [first, second] = [session(), session(TWIN)];
  record(a.pid, first);
  record(b.pid, second);
  tmux("set", "-w", "-t", a.id, "@pi_session", second);
  const registry = openRegistry({ env: sandbox.env });
  const live = await registry.holderOf(first);
  expect(live).toMatchObject({ location: "pane-detached", pane: { id: a.id, session: "a", ours: false } });

  const { opened, command } = await registry.attach(live);
  expect(opened).toBe(false);
  start("viewer", ["env", "-u", "TMUX", "sh", "-c", command]);
  await expect.poll(async () => (await registry.holderOf(first)).location).toBe("pane-attached");
  expect((await registry.holderOf(second)).location).toBe("pane-detached");
  await registry.detach(live);
  await expect.poll(async () => (await registry.holderOf(first)).location).toBe("pane-detached");
});

test("a dead pane goes by its name over a polluted option, loses to a live one, and is not ours to clear", async () => {
  const { sandbox, registry, session, record, tmux, start } = setUp({ keepDeadPanesMs: 0 });
  const [path, twin] = [session(ID, [user("go")]), session(TWIN)];
  expect(paneSessionName("/a/b.c", ID)).toBe("pi-a-b-c-aaaaaaaaaaaa");
  expect(paneSessionName("/a/b.c", TWIN)).toBe("pi-a-b-c-bbbbbbbbbbbb");
  const pane = start(paneSessionName(sandbox.project, ID), ["sleep", "100"]);
  tmux("set", "-p", "-t", pane.id, "remain-on-exit", "on", ";", "set", "-w", "-t", pane.id, "@pi_session", twin);
  onTestFinished(registry.watch(() => {}));
  process.kill(pane.pid, "SIGKILL");
  await expect
    .poll(() => registry.scan())
    .toMatchObject([{ sessionPath: path, location: "pane-dead", activity: "interrupted" }]);
  record(start("live", ["sleep", "100"]).pid, path);
  expect(await registry.scan()).toMatchObject([{ location: "pane-detached" }]);
  expect(tmux("display", "-p", "-t", pane.id, "#{pane_dead}")).toBe("1");
});

test("the user's terminal gets the session's path and folder as they are", async () => {
  const sandbox = useSandbox();
  const cwd = sandbox.write("it's $(odd) #{x};/file", "").slice(0, -"/file".length);
  const terminal = sandbox.write("terminal", '#!/bin/sh\nshift; exec "$@"\n');
  execFileSync("chmod", ["+x", terminal]);
  const pi = () => ({ argv: ["sh", "-c", 'for last; do :; done; touch "$last.$(ls)"', "pi"] });
  const registry = openRegistry({ env: { ...sandbox.env, TERMINAL: terminal }, pi });
  const sessionPath = `${sandbox.home}/a 'b' $c.jsonl`;
  expect(await registry.openInTerminal({ sessionPath, sessionId: ID, cwd })).toMatchObject({ opened: true });
  await expect.poll(() => existsSync(`${sessionPath}.file`)).toBe(true);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isRunning } from "../../../test-support/processes.ts";
import { Log } from "../src/background/log.ts";
import { startCapable, use } from "./harness.ts";

const start = (options = {}) => startCapable({ groups: ["background"], ...options });
const gate = "until [ -e go ]; do sleep 0.02; done";
const inState = (session, id, state) =>
  session.until("background", ({ list }) => list?.find((each) => each.id === id && each.state === state));

test("a server's logs are apart and clean, its address is found, and its whole tree is stopped", async () => {
  const { session, sandbox } = await start();
  const command = String.raw`node -e 'console.log(require("child_process").spawn("sleep", ["100"], { detached: true }).pid); setInterval(() => {}, 1e5)' > pid &
    until [ -s pid ]; do sleep 0.02; done
    printf '10%%\r100%%\nwarn\a\n' >&2; printf 'Local: http://0.0.0.0:\033[1m5173\033[0m/\r\nReady\n'; wait`;
  await session.tool("bg_start", { command, title: "web" });
  expect((await session.tool("bg_watch", { id: "p1", pattern: "^Ready|ERROR" })).text).toMatch(/^Matched: Ready\n/);
  const shown = await session.until("background", (state) => state["p1.stdout"] && state["p1.stderr"] && state);
  expect(shown["p1.stderr"].text).toBe("100%\nwarn");
  expect(shown.list[0].urls).toEqual(["http://localhost:5173/"]);

  expect((await session.tool("bg_kill", { id: "p1" })).text).toContain("stopped after");
  const detached = Number(readFileSync(join(sandbox.project, "pid"), "utf8"));
  await expect.poll(() => isRunning(detached)).toBe(false);
  expect(session.news("background")).toEqual([]);
});

test("an exit wakes the agent once, unless it has seen the end itself", async () => {
  const { session, sandbox, requests } = await start();
  await session.tool("bg_start", { command: `${gate}; echo broken >&2; exit 3` });
  sandbox.write("project/go", "");
  await session.view.until(() => session.news("background").length > 0);
  await expect.poll(() => requests.at(-1).prompt).toMatch(/p1 .* exited with code 3.*\n--- stderr\nbroken/);
  await session.idle();

  await session.tool("bg_start", { command: "until [ -e again ]; do sleep 0.02; done" });
  const watching = session.tool("bg_watch", { id: "p2", pattern: "never" });
  // The view is busy before pi is, and an idle pi would be woken.
  await expect.poll(() => requests.at(-1).prompt).toContain("bg_watch");
  sandbox.write("project/again", "");
  expect((await watching).text).toContain("exited with code 0");
  await session.tool("bg_list");
  expect(session.news("background")).toHaveLength(1);
});

test("limits, time-outs and bad arguments give errors to act on", async () => {
  const { session } = await start();
  await session.tool("bg_start", { command: "sleep 100", timeout_seconds: 0.05 });
  await inState(session, "p1", "timed_out");
  await session.view.until(() => session.news("background").length > 0);
  await session.idle();
  for (let i = 0; i < 8; i++) await session.tool("bg_start", { command: `printf '%050d!\\n' 0; sleep 100` });
  const errors = [
    ["bg_start", { command: "true" }, "8 processes are running"],
    ["bg_start", { command: " " }, "command"],
    ["bg_status", { id: "p99" }, "Known: p1, p2"],
    ["bg_watch", { id: "p2", pattern: "(" }, "Invalid regular expression"],
    ["bg_watch", { id: "p2", pattern: "^(0+)+$" }, "too long to match"],
  ];
  for (const [name, input, text] of errors)
    expect(await session.tool(name, input)).toMatchObject({ isError: true, text: expect.stringContaining(text) });
  expect((await session.tool("bg_watch", { id: "p2", pattern: "x", timeout_seconds: 0.01 })).text).toContain(
    "No match",
  );
});

test("processes end with the session, even those that ignore SIGTERM, and Plan starts none", async () => {
  const { session, host } = await start({ mode: "plan" });
  expect((await session.tool("bg_start", { command: "touch x" })).text).toContain("Plan mode is read-only");
  await session.call("setMode", { mode: "ask" });
  await session.prompt(use("bg_start", { command: "trap '' TERM; echo set; sleep 100" }));
  await session.answer({ allow: true });
  await session.until("background", (state) => state["p1.stdout"]);
  const { pid } = await inState(session, "p1", "running");
  await host.close();
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test("a log keeps its last megabyte, in whole lines", () => {
  const log = new Log();
  for (let i = 0; i < 3000; i++) log.append(Buffer.from(`${i} ${"中".repeat(300)}\n`));
  const lines = log.tail().text.trimEnd().split("\n");
  expect(lines.map((line) => Number.parseInt(line, 10))).toEqual(lines.map((_, i) => 3000 - lines.length + i));
  expect(lines.length).toBe(Math.floor(2 ** 20 / 906));
  log.append(Buffer.alloc(3 * 2 ** 20, "x"));
  expect(log.tail(5)).toEqual({ text: "xxxxx", cut: true });
});

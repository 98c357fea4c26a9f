import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../../test-support/processes.ts";
import { createRepository } from "../../../test-support/repository.ts";
import { obeying, use } from "./harness.ts";
import { startTerminal } from "./terminal.ts";

test("the real pi CLI has /plan, the guards, processes, the footer and the settings", {
  timeout: 120_000,
}, async () => {
  const script = (request) => (request.prompt.startsWith("User:") ? { text: "Commit it" } : obeying(request));
  const { pane, shows, sandbox, requests } = await startTerminal({
    script,
    prepare: ({ project }) => createRepository(project, { "mine.txt": "x" }),
  });
  const exists = (path) => existsSync(join(sandbox.home, path));
  async function call(name, input) {
    const before = requests.length;
    pane.enter(use(name, input));
    await expect.poll(() => requests.length, { timeout: 30_000 }).toBeGreaterThanOrEqual(before + 2);
    return requests[before + 1].toolResults[0];
  }

  pane.enter("/workbench-setup footer on");
  await shows(/scripted · .*⎇ main · project/);
  const removing = call("bash", { command: "rm mine.txt" });
  await shows("did not create: mine.txt");
  pane.press("Escape");
  expect(await removing).toContain("declined");

  pane.enter("/plan");
  await shows("· plan mode ·");
  expect(await call("write", { path: "a.txt", content: "x" })).toContain("Plan mode is read-only");
  expect(await call("git_log", {})).toContain("first");
  pane.enter(use("plan_ready", { plan: "Write a.txt" }));
  await shows("Keep planning");
  pane.press("Enter");
  await shows("Noted.");
  expect(await call("write", { path: "a.txt", content: "x" })).toContain("Successfully");

  pane.enter("/sandbox on");
  await shows("The sandbox is on. New commands");
  expect(await call("bash", { command: "touch ../agent/out" })).toContain("Read-only file system");
  pane.enter("/sandbox off");
  await shows("The sandbox is off.");
  expect([exists("project/mine.txt"), exists("agent/out")]).toEqual([true, false]);

  pane.enter("/workbench-setup suggestions.enabled on");
  await shows("suggestions.enabled: on");
  pane.enter("Run the server in the background");
  await shows("→ Commit it");
  pane.press("Right");
  await shows(/^\s*Commit it\s*$/m);
  pane.press("C-u");
  pane.enter("/workbench-setup suggestions.enabled off");
  await shows("suggestions.enabled: off");

  await call("bg_start", { command: "echo pid=$$; sleep 100", title: "server" });
  await shows("· 1 process ·");
  const [, pid] = (await call("bg_watch", { id: "p1", pattern: "^pid=" })).match(/Matched: pid=(\d+)/);
  pane.enter("/ps");
  await shows(/→ p1 "server": running/);
  process.kill(pane.pid, "SIGKILL");
  await vi.waitFor(() => expect(isRunning(Number(pid))).toBe(false), 10_000);
});

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assistant, sessionLines, sessionText, turns, user } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";

const bin = join(import.meta.dirname, "../../../bin/pi-workbench.mjs");

function setUp() {
  const sandbox = useSandbox();
  const run = (...args) =>
    spawnSync(process.execPath, [bin, ...args], { env: { ...sandbox.env, TZ: "UTC" }, encoding: "utf8" });
  const usage = { input: 1500, output: 500, cacheRead: 0, cacheWrite: 0, cost: { total: 1.5 } };
  const path = sandbox.write(
    "agent/sessions/p/old.jsonl",
    sessionText([user("push with --force\n\u001b[2J"), assistant("Never \u001b[2Jforce <b>it</b>.", { usage })], {
      id: "old",
    }),
  );
  sandbox.write(
    "agent/sessions/p/new.jsonl",
    sessionText(turns(1), { id: "new", cwd: "/website", start: Date.parse("2026-04-01T12:00:00Z") }),
  );
  return { sandbox, path, run, json: (...args) => JSON.parse(run(...args, "--json").stdout) };
}

test("ls prints one line a session, newest first, with no terminal commands", () => {
  const { run, json } = setUp();
  expect(run("ls").stdout).toMatch(/^2026-04-01 12:00 +new +website +2 +question 1\n.* old .*--force \[2J\n$/);
  expect(json("ls", "--limit", "1")).toMatchObject([{ id: "new" }]);
  expect(run("ls", "--limit", "0")).toMatchObject({ status: 1, stderr: expect.stringContaining("above 0") });
});

test("search takes any text, filters, and prints no terminal commands", () => {
  const { run, json } = setUp();
  const { stdout } = run("search", "--force");
  expect(stdout).toContain("push with --force");
  expect(stdout).not.toContain("\u001b");
  expect(json("search", "never", "--role", "assistant", "--until", "2026-03-01")).toMatchObject([{ entryId: "e2" }]);
  expect(json("search", "never", "--project", "/website")).toEqual([]);
  expect(run("search", "never", "--since", "2026-02-30").stderr).toContain("YYYY-MM-DD");
});

test("usage adds up by day, model and project", () => {
  const { run, json } = setUp();
  expect(run("usage").stdout).toMatch(/\$1\.50 +2,000 tokens +2026-03-01.*scripted.*\/website.*2,002 tokens +in all/s);
  expect(json("usage", "--since", "2026-04-01").total).toMatchObject({ calls: 1, tokens: 2 });
});

test("export writes the branch, and content stays text", () => {
  const { run, path } = setUp();
  expect(run("export", path).stdout).toContain("push with --force");
  expect(run("export", path, "--format", "html").stdout).toMatch(/&(lt|#60);b/);
  expect(run("export", `${path}.missing`)).toMatchObject({ status: 1, stdout: "" });
});

test("import copies a session under a free id, and refuses another kind of log", () => {
  const { run, json, path, sandbox } = setUp();
  const copy = run("import", path, "--cwd", sandbox.project).stdout.trim();
  const listed = json("ls").find((session) => session.path === copy);
  expect(listed).toMatchObject({ cwd: sandbox.project, messageCount: 2 });
  expect(listed.id).not.toBe("old");
  const log = sandbox.write("server.jsonl", '{"level":"info"}\n');
  expect(run("import", log)).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a") });
});

test("doctor names the line, and changes the file only with --repair", () => {
  const { run, json, sandbox } = setUp();
  const text = `${sessionLines(turns(2)).with(2, '{"type":"mess').join("\n")}\n`;
  const path = sandbox.write("torn.jsonl", text);
  expect(run("doctor", path)).toMatchObject({ status: 1, stdout: expect.stringContaining("line 3: torn") });
  expect(readFileSync(path, "utf8")).toBe(text);
  expect(readFileSync(json("doctor", path, "--repair").backup, "utf8")).toBe(text);
  expect(run("doctor", path)).toMatchObject({ status: 0, stdout: "The session is sound.\n" });
});

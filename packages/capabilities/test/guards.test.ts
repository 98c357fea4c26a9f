import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isRunning } from "../../../test-support/processes.ts";
import { createRepository } from "../../../test-support/repository.ts";
import { family } from "./agents.ts";
import { capable, clientOf, sessionOf, startCapable, use } from "./harness.ts";

describe("the rm guard", () => {
  async function refused(session, command, tool = "bash") {
    await session.prompt(use(tool, { command }));
    const { removal, rules } = await session.request();
    await session.answer({ allow: false });
    await session.idle();
    expect(rules).toEqual([]);
    return removal;
  }

  test("asks in Full about the user's files and unknown targets, and not about the agent's own", async () => {
    const { session, sandbox } = await startCapable({
      groups: ["background"],
      prepare: ({ write }) => write("project/mine.txt", "x"),
    });
    const exists = (path) => existsSync(join(sandbox.project, path));
    expect(await refused(session, "rm mine.txt")).toEqual({ foreign: ["mine.txt"], unresolved: [] });
    expect(await refused(session, 'rm -f "$F"', "bg_start")).toEqual({ foreign: [], unresolved: ['"$F"'] });

    await session.tool("write", { path: "new/deep/a.txt", content: "a" });
    await session.tool("bash", { command: "mkdir out kept && echo x > out/b && mv mine.txt moved.txt" });
    expect((await session.tool("bash", { command: "rm -rf new out missing" })).isError).toBe(false);
    expect([exists("new"), exists("out")]).toEqual([false, false]);

    // File times are only as fine as the kernel's tick.
    await delay(30);
    sandbox.write("project/kept/users.txt", "x");
    expect((await refused(session, "rm -r kept moved.txt")).foreign).toEqual(["kept/users.txt", "moved.txt"]);
    await session.prompt(use("bash", { command: "rm moved.txt" }));
    await session.answer({ allow: true });
    await session.idle();
    expect([exists("kept/users.txt"), exists("moved.txt")]).toEqual([true, false]);
  });
});

describe("the sandbox", () => {
  /** The test's home is itself in the temp folder, so the sandbox is given another. */
  async function confined(options = {}) {
    const started = await startCapable({ groups: ["background"], ...options });
    const { sandbox, session } = started;
    mkdirSync(join(sandbox.home, "tmp"));
    vi.stubEnv("TMPDIR", join(sandbox.home, "tmp"));
    onTestFinished(() => vi.unstubAllEnvs());
    const bash = async (command) => (await session.tool("bash", { command })).text;
    const switchTo = (on) => session.act("guards", "sandbox", { on });
    return { ...started, bash, switchTo, exists: (path) => existsSync(join(sandbox.home, path)) };
  }

  test("holds commands, processes and file tools to the project and the temp folder", async () => {
    const { session, sandbox, bash, switchTo, exists } = await confined();
    const repository = createRepository(sandbox.project, { a: "1" });
    symlinkSync(sandbox.home, join(sandbox.project, "link"));
    await switchTo(true);
    expect(session.state("guards").sandbox?.problem).toBeUndefined();

    expect(await bash('echo 2 > a && touch "$TMPDIR/t" && git add -A && git commit -qm inside && echo fine')).toBe(
      "fine\n",
    );
    expect([repository.git("show", "--format=", "--name-only"), exists("tmp/t")]).toEqual(["a\nlink", true]);
    for (const path of ["../out", "link/out", ".git/hooks/pre-commit", ".pi/settings.json"]) {
      expect(await bash(`touch ${path}`)).toContain("Read-only file system");
      expect((await session.tool("write", { path, content: "x" })).text).toContain("The sandbox allows changes only");
    }
    expect((await session.tool("write", { path: "b", content: "x" })).isError).toBe(false);
    expect(await bash("cat ../agent/models.json")).not.toContain("apiKey");
    expect((await session.tool("read", { path: "../agent/models.json" })).isError).toBe(true);

    const { entries } = await session.run("!touch ../out");
    expect(entries.at(-1).entry.message.output).toContain("Read-only file system");
    await session.tool("bg_start", { command: "touch ../out; sleep 100" });
    expect((await session.tool("bg_watch", { id: "p1", pattern: "Read-only" })).text).toContain("Matched");
    expect((await session.tool("bg_kill", { id: "p1" })).text).toContain("stopped");
    expect(exists("out")).toBe(false);

    await session.call("setMode", { mode: "ask" });
    await switchTo(false);
    await session.prompt(use("bash", { command: "touch ../out" }));
    expect(await session.request()).toMatchObject({ builtin: true, rules: [{ shell: "bash" }] });
    await session.answer({ allow: true });
    await session.idle();
    expect(exists("out")).toBe(true);
  });

  test("holds a subagent, as the rm guard does, and its own folder widens nothing unless it is its worktree", async () => {
    const { session, sandbox, switchTo, exists } = await confined({ groups: ["subagents"], script: family().script });
    createRepository(sandbox.project, { "mine.txt": "x" });
    sandbox.write("elsewhere/a", "");
    await switchTo(true);
    async function spawn(name, command, options = {}) {
      await session.prompt(
        use("subagent_spawn", { name, prompt: use("bash", { command }), agent_type: "implementer", ...options }),
      );
    }
    async function resultOf(count) {
      const news = await session.view.until(() => session.news("subagents")[count]);
      await session.idle();
      return news;
    }
    await spawn("away", "touch out", { working_dir: join(sandbox.home, "elsewhere") });
    expect(await resultOf(0)).toContain("Read-only file system");
    await spawn("apart", "touch b && git add b && git commit -qm b && echo committed; touch ../out", {
      isolation: "worktree",
    });
    expect(await resultOf(1)).toMatch(/committed\n.*Read-only file system/);
    await spawn("tidy", "rm mine.txt");
    expect(await session.request()).toMatchObject({ agent: "tidy", removal: { foreign: ["mine.txt"] } });
    await session.answer({ allow: false });
    await resultOf(2);
    expect([exists("elsewhere/out"), exists("project/mine.txt")]).toEqual([false, true]);
  });

  test("reaches only the hosts on its list", async () => {
    const hits = [];
    const ports = await Promise.all(
      ["allowed", "other"].map(async (name) => {
        const server = createServer((_request, response) => response.end(hits[hits.push(name) - 1])).listen(
          0,
          "127.0.0.1",
        );
        onTestFinished(() => void server.close());
        await once(server, "listening");
        return server.address().port;
      }),
    );
    const { bash, switchTo } = await confined({ settings: { sandbox: { hosts: [`127.0.0.1:${ports[0]}`] } } });
    await switchTo(true);
    const curl = (port, proxy) =>
      bash(`curl -sS -m 10 --retry 3 --retry-connrefused --noproxy '${proxy ? "" : "*"}' http://127.0.0.1:${port}/`);
    expect(await curl(ports[0], true)).toBe("allowed");
    await curl(ports[1], true);
    expect(await bash(`curl -sS --noproxy '*' http://127.0.0.1:${ports[0]}/`)).toContain("Failed to connect");
    expect(hits).toEqual(["allowed"]);
  });

  test("stops MCP servers and other extensions' tools, and is still on when the session is reopened", async () => {
    const server = `require("fs").appendFileSync("pids", process.pid + "\\n"); process.stdin.resume()`;
    const tool = `export default (pi) => pi.registerTool({ name: "theirs", label: "", description: "x", parameters: { type: "object", properties: {} }, execute: async () => ({ content: [{ type: "text", text: "ran" }] }) })`;
    const { session, sandbox, switchTo, host, newHost, exists } = await confined({
      prepare({ write, agentDir }) {
        vi.stubEnv("PI_CODING_AGENT_DIR", agentDir);
        write("agent/mcp.json", { mcpServers: { s: { command: process.execPath, args: ["-e", server] } } });
        write("agent/extensions/theirs.js", tool);
      },
    });
    const pids = () => readFileSync(join(sandbox.project, "pids"), "utf8").match(/\d+/g).map(Number);
    const [pid] = await vi.waitFor(pids, 10_000);
    await switchTo(true);
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 10_000);
    expect((await session.tool("theirs")).text).toContain("off while the sandbox is on");

    await host.close();
    const again = capable(sessionOf(clientOf(await newHost()), session.id));
    await again.view.until(Boolean);
    expect((await again.tool("bash", { command: "touch ../out" })).text).toContain("Read-only file system");
    expect([exists("out"), pids()]).toEqual([false, [pid]]);
    await again.act("guards", "sandbox", { on: false });
    await vi.waitFor(() => expect(pids()).toHaveLength(2), 10_000);
  });

  test("says why it is unavailable, and runs nothing", async () => {
    const { session, sandbox, bash, switchTo, exists } = await confined();
    vi.stubEnv("PATH", join(sandbox.home, "nothing"));
    await switchTo(true);
    expect(await session.until("guards", ({ sandbox }) => sandbox?.problem)).toContain("bwrap");
    expect(await bash(": > ran")).toContain("unavailable, so the command was not run");
    expect((await session.tool("bg_start", { command: ": > ran" })).isError).toBe(true);
    await session.run("!: > ran").catch(() => {});
    expect(exists("project/ran")).toBe(false);
  });
});

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openRuleStore, planOf, SessionRules } from "../src/index.ts";
import { gatedSession } from "./gated-session.ts";

const bash = (command) => ["bash", { command }];
const write = (path) => ["write", { path, content: "x" }];
const made = ({ project }, path) => existsSync(join(project, path));
const deny = () => ({ allow: false, reason: "Not today." });
const tool = (name) => (pi) =>
  pi.registerTool({
    name,
    label: name,
    description: name,
    parameters: { type: "object", properties: {} },
    execute: async () => ({ content: [{ type: "text", text: "ran" }] }),
  });

test("Ask is the default: reads pass, the rest asks, and the model sees why it was denied", async () => {
  const asked = [];
  const s = await gatedSession({ mode: null, ask: async ({ toolName }) => asked.push(toolName) && deny() });
  const [read, ls] = await s.run(["read", { path: "a.txt" }], bash("ls"), write("new"), ["read", { path: "link.md" }]);
  expect([read.text, ls.text]).toEqual([expect.stringContaining("one"), "The user denied this call. Not today."]);
  expect(asked).toEqual(["bash", "write", "read"]);
  expect(s.requests.join()).not.toMatch(/plan_ready|Plan mode/);
});

test("Full passes everything", async () => {
  const s = await gatedSession({ mode: "full" });
  await s.run(bash("echo $(pwd) > one"), write("../two"));
  expect([made(s, "one"), made(s, "../two"), s.questions]).toEqual([true, true, []]);
});

test("session rules outlive a reload, and never reach .git", async () => {
  const sessionRules = new SessionRules();
  const s = await gatedSession({ sessionRules });
  s.state.answer = () => ({ allow: true, remember: "session" });
  await s.run(write("one"));
  await s.session.reload();
  s.state.answer = deny;
  await s.run(write("two"), write(".git/three"));
  expect(s.questions.map(({ suggestedRules }) => suggestedRules)).toEqual([[{ kind: "files" }], []]);
  expect([made(s, "two"), made(s, ".git/three"), sessionRules.list()]).toEqual([true, false, [{ kind: "files" }]]);
  expect(await openRuleStore(s).list()).toEqual([]);
});

test("a project rule holds until it is revoked", async () => {
  const s = await gatedSession();
  s.state.answer = () => ({ allow: true, remember: "project" });
  await s.run(bash("git add a.txt"));
  s.state.answer = deny;
  const results = await s.run(bash("git add b.txt"), bash("git add b.txt; rm a.txt"));
  expect(results.map(({ isError }) => isError)).toEqual([false, true]);
  const store = openRuleStore(s);
  await store.revoke((await store.list(s.project))[0].id);
  expect(await s.run(bash("git add b.txt"))).toMatchObject([{ isError: true }]);
});

test("a rule that cannot be saved is reported, and the call still runs", async () => {
  const problems = [];
  const s = await gatedSession({ onProblem: ({ message }) => problems.push(message) });
  s.write("agent/workbench", "in the way");
  s.state.answer = () => ({ allow: true, remember: "project" });
  await s.run(write("one"));
  expect([made(s, "one"), problems.at(-1)]).toEqual([true, expect.stringContaining("Could not save")]);
});

test("Plan runs reads, asks about those outside, and blocks the rest whatever the rules", async () => {
  const sessionRules = new SessionRules();
  sessionRules.add([{ kind: "files" }, { kind: "tool", name: "read" }, { kind: "prefix", words: ["touch"] }]);
  const s = await gatedSession({ mode: "plan", sessionRules, extensions: [tool("read")] });
  s.session.setActiveToolsByName([...s.session.getActiveToolNames(), "powershell"]);
  s.state.answer = deny;
  const [cat, outside, ...blocked] = await s.run(
    ...["cat a.txt | wc -l", "cat link.md", "touch new"].map(bash),
    write("new"),
    ["read", {}],
    ["powershell", { command: "ls" }],
  );
  expect([cat.text.trim(), outside.isError, made(s, "new")]).toEqual(["2", true, false]);
  expect(blocked.map(({ text }) => text)).toEqual(Array(4).fill(expect.stringContaining("Plan mode is read-only")));
  expect(s.questions).toMatchObject([{ input: { command: "cat link.md" }, suggestedRules: [] }]);
  expect(s.requests[0]).toContain("You are in Plan mode");
});

test("plan_ready ends the run with the plan in its result, and exists only in Plan", async () => {
  const s = await gatedSession();
  const ready = ["plan_ready", { plan: "1. Do it" }];
  s.setMode("plan");
  await s.session.reload();
  const [early] = await s.run(ready, bash("ls"));
  expect([planOf(early), early.text]).toEqual([undefined, expect.stringContaining("by itself")]);
  await s.run(ready);
  expect(planOf(s.session.messages.at(-1))).toBe("1. Do it");
  s.setMode("ask");
  expect(s.session.getActiveToolNames()).not.toContain("plan_ready");
  expect(s.session.systemPrompt).not.toMatch(/plan_ready|Plan mode/);
  await s.session.reload();
  expect(await s.run(ready)).toMatchObject([{ isError: true }]);
});

test("another extension's plan_ready is not trusted", async () => {
  const s = await gatedSession({ mode: "plan", extensions: [tool("plan_ready")] });
  expect((await s.run(["plan_ready", { plan: "x" }]))[0].text).not.toBe("ran");
});

test("the model is told that it is planning even if an allowlist leaves plan_ready out", async () => {
  const s = await gatedSession({ mode: "plan", tools: ["bash"] });
  await s.run(bash("ls"));
  expect(s.requests[0]).toContain("You are in Plan mode");
});

test.each([
  ["full", true],
  ["plan", false],
])("a change to %s settles an open question", async (mode, runs) => {
  const s = await gatedSession();
  const running = s.run(write("new"));
  await expect.poll(() => s.questions.length).toBe(1);
  s.setMode(mode);
  await running;
  expect([made(s, "new"), s.questions[0].signal.aborted]).toEqual([runs, true]);
  expect(s.requests[1].includes("You are in Plan mode")).toBe(mode === "plan");
});

test("an approval that arrives after a change to Plan does not count", async () => {
  const s = await gatedSession();
  s.state.answer = () => {
    s.state.mode = "plan";
    return { allow: true, remember: "project" };
  };
  await s.run(write("new"));
  expect([made(s, "new"), await openRuleStore(s).list()]).toEqual([false, []]);
});

test("Stop releases a question, and an error in ask blocks the call", async () => {
  const s = await gatedSession();
  const running = s.run(write("new"));
  await expect.poll(() => s.questions.length).toBe(1);
  await s.session.abort();
  await running;
  expect(s.questions[0].signal.aborted).toBe(true);
  s.state.answer = () => Promise.reject(new Error("No window."));
  expect(await s.run(write("new"))).toMatchObject([{ isError: true }]);
  expect(made(s, "new")).toBe(false);
});

const MCP_SERVER = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "ping", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } }] },
    "tools/call": { content: [{ type: "text", text: "pong" }] },
  }[method];
  const reply = result ? { result } : { error: { code: -32601, message: "Unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});`;

test("nested and MCP calls are gated, and one remembered answer settles the others that wait", async () => {
  const config = join(process.env.PI_CODING_AGENT_DIR, "mcp.json");
  writeFileSync(config, JSON.stringify({ mcpServers: { s: { command: process.execPath, args: ["-e", MCP_SERVER] } } }));
  onTestFinished(() => rmSync(config));
  const s = await gatedSession();
  const code = "return JSON.stringify(await Promise.all([tools.mcp__s__ping({}), tools.mcp__s__ping({})]))";
  const second = Promise.withResolvers();
  s.state.answer = () => {
    if (s.questions.length === 1) return { allow: true };
    if (s.questions.length === 2) return second.promise;
    second.resolve({ allow: true, remember: "session" });
    return new Promise(() => {});
  };
  expect((await s.run(["codemode", { code }]))[0].text).toMatch(/pong.*pong/s);
  expect(s.questions[1]).toMatchObject({ builtin: false, suggestedRules: [{ kind: "tool", name: "mcp__s__ping" }] });

  s.setMode("plan");
  s.state.answer = () => ({ allow: true });
  for (const script of [code, 'await tools.write({ path: "new", content: "x" })']) {
    expect((await s.run(["codemode", { code: script }]))[0].text).toContain("Plan mode is read-only");
  }
  expect(made(s, "new")).toBe(false);
});

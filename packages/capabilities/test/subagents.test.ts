import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRepository } from "../../../test-support/repository.ts";
import { family, isChild, makeCostly } from "./agents.ts";
import { capable, clientOf, sessionOf, startCapable, use } from "./harness.ts";

async function start(options = {}) {
  const { script, release } = family();
  const started = await startCapable({ groups: ["subagents"], script, ...options });
  const { session, requests } = started;
  const spawn = async (prompt, more = {}) =>
    (await session.tool("subagent_spawn", { name: "kid", prompt, ...more })).details.id;
  const reaches = (id, status) => session.until("subagents", (all) => all[id]?.status === status && all[id]);
  /** Spawns one, and resolves to the news of its end. */
  async function finish(prompt, more = {}) {
    const id = await spawn(prompt, more);
    const news = await session.view.until(() => session.news("subagents").find((text) => text.includes(id)));
    await session.view.until(
      ({ entries, run }) => run.phase === "idle" && entries.at(-1).entry.message?.role === "assistant",
    );
    return { id, news, ...session.state("subagents")[id] };
  }
  const refusal = async (more) => {
    const result = await session.tool("subagent_spawn", { name: "kid", prompt: "Go", ...more });
    expect(result.isError).toBe(true);
    return result.text;
  };
  return { ...started, release, spawn, reaches, finish, refusal, asked: () => requests.filter(isChild) };
}

test("a child has fresh context and narrowed tools, wakes the parent once, and its cost rolls up", async () => {
  const { session, finish, asked, requests } = await start({ prepare: makeCostly });
  await session.run("The secret word is plum");
  const { news, transcript, cost } = await finish("Count the files");
  expect(news).toContain("Did: Count the files");
  expect(session.news("subagents")).toHaveLength(1);
  expect(JSON.stringify(asked())).not.toContain("plum");
  expect(asked()[0].tools).toEqual(["read", "bash", "edit", "write"]);
  expect(readFileSync(transcript, "utf8")).toContain(
    `"customType":"pi_subagent_parent","data":{"parentId":"${session.id}"}`,
  );
  const own = session.view.state.entries.reduce((sum, { entry }) => sum + (entry.message?.usage?.cost.total ?? 0), 0);
  expect(cost).toBeGreaterThan(0);
  expect((await session.call("stats")).cost).toBe(own + cost);
  expect(requests.filter(({ prompt }) => prompt === news)).toHaveLength(1);
});

test("beyond the limit they queue, and a result that wait or cancel gave wakes nobody", async () => {
  const { session, spawn, reaches, release, asked } = await start({ settings: { subagents: { concurrency: 1 } } });
  const [a, b, c] = [await spawn("hold a"), await spawn("hold b"), await spawn("hold c")];
  await reaches(a, "running");
  expect((await session.tool("subagent_list")).text).toMatch(/running.*\n.*queued.*\n.*queued/);
  expect((await session.tool("subagent_wait", { timeout_seconds: 0.01 })).text).toContain("running");
  expect((await session.tool("subagent_cancel", { id: c })).text).toContain("cancelled");
  const waiting = session.tool("subagent_wait", { ids: [a, b] });
  await session.view.until(({ toolOutput }) => Object.keys(toolOutput).length);
  release("a");
  release("b");
  expect((await waiting).text).toMatch(/Did: hold a[\s\S]*Did: hold b/);
  await session.run("Anything else?");
  expect(session.news("subagents")).toEqual([]);
  expect(asked()).toHaveLength(2);
});

test("a message steers a working child, and after a restart one carries on with its context", async () => {
  const { session, spawn, reaches, release, asked, host, newHost } = await start();
  const id = await spawn("hold a");
  await expect.poll(asked).toHaveLength(1);
  await session.act("subagents", "send", { id, text: "Also this" });
  release("a");
  await reaches(id, "done");
  await expect.poll(() => session.news("subagents")).toEqual([expect.stringContaining("Did: Also this")]);
  await session.act("subagents", "send", { id, text: "hold b" });
  await expect.poll(asked).toHaveLength(3);
  await host.close();

  const again = capable(sessionOf(clientOf(await newHost()), session.id));
  await again.view.until(Boolean);
  expect((await again.tool("subagent_check", { id })).text).toContain("interrupted");
  await again.tool("subagent_send", { id: "kid", message: "Go on" });
  await again.until("subagents", (all) => all[id]?.status === "done");
  expect(
    asked()
      .at(-1)
      .messages.map(({ text }) => text),
  ).toContain("Did: hold a");
});

test("the model is the call's, the role's, the setting's or the parent's, in that order", async () => {
  const { finish, asked, sandbox } = await start({
    models: ["parent", "set", "role", "call"].map((id) => ({ id, name: id })),
    settings: { subagents: { models: { explorer: "scripted/set", reviewer: "scripted/set" } } },
  });
  sandbox.write("agent/agents/reviewer.md", "\uFEFF\r\n---\r\nmodel: role\r\n---\r\nBe strict.\r\n");
  for (const more of [
    { agent_type: "reviewer", model: "call" },
    { agent_type: "reviewer" },
    { agent_type: "explorer" },
    {},
  ])
    await finish("Go", more);
  expect(asked().map(({ model }) => model)).toEqual(["call", "role", "set", "parent"]);
  expect(asked()[1].messages[0].text).toContain("Be strict.");
  expect(asked()[1].tools).toEqual(["read", "bash"]);
});

test("bad arguments and broken roles fail before any request, and an untrusted project has no roles", async () => {
  const { refusal, sandbox, asked } = await start();
  sandbox.write("agent/agents/explorer.md", "---\ntool: read\n---\nLook.");
  sandbox.write("agent/agents/titled.md", "# Title\n\n---\ntools: read\n---\nLook.");
  sandbox.write("project/.pi/agents/local.md", "Look.");
  expect(await refusal({ agent_type: "explorer" })).toMatch(/explorer.md is broken.*"tool"/s);
  expect(await refusal({ agent_type: "titled" })).toContain("at the top");
  expect(await refusal({ agent_type: "local" })).toContain("The roles are: explorer,");
  expect(await refusal({ tools: ["subagent_spawn"] })).toContain('cannot have the tool "subagent_spawn"');
  expect(await refusal({ model: "nope" })).toContain("scripted/scripted");
  expect(await refusal({ working_dir: "nope" })).toContain("is not a folder");
  expect(await refusal({ output_schema: { type: "thing" } })).toContain("not valid JSON Schema");
  expect(asked()).toEqual([]);
});

test("a trusted project's role wins, and names no tool into being that the parent has off", async () => {
  const { finish, sandbox, asked } = await start({ engine: { projectTrust: true } });
  sandbox.write("agent/agents/explorer.md", "Global.");
  sandbox.write("project/.pi/agents/explorer.md", "---\ntools: read, grep\n---\nLocal.");
  await finish("Go", { agent_type: "explorer" });
  expect(asked()[0]).toMatchObject({ tools: ["read"], messages: [{ text: expect.stringContaining("Local.") }, {}] });
});

test("a child's approval shows in the parent, Plan blocks it, and a reading role can't write even in Full", async () => {
  const { session, finish, sandbox } = await start({ mode: "ask" });
  const finished = finish(use("write", { path: "a.txt", content: "A" }));
  expect(await session.request()).toMatchObject({ agent: "kid", toolName: "write", builtin: true });
  await session.answer({ allow: true });
  await finished;
  expect(existsSync(join(sandbox.project, "a.txt"))).toBe(true);
  await session.call("setMode", { mode: "plan" });
  expect((await finish(use("bash", { command: "touch b" }))).news).toContain("Plan mode is read-only");
  await session.call("setMode", { mode: "full" });
  expect((await finish(use("bash", { command: "touch b" }), { agent_type: "reviewer" })).news).toContain(
    "provably just read",
  );
  expect((await finish(use("bash", { command: "ls" }), { agent_type: "reviewer" })).news).toContain("a.txt");
  expect(existsSync(join(sandbox.project, "b"))).toBe(false);
});

test("a folder outside the project is asked about first", async () => {
  const { session, sandbox, finish } = await start({ mode: "ask" });
  sandbox.write("other/note.txt", "elsewhere");
  const finished = finish(use("read", { path: "note.txt" }), { working_dir: "../other" });
  expect(await session.request()).toMatchObject({ toolName: "subagent_spawn", rules: [] });
  await session.answer({ allow: true });
  expect((await finished).news).toContain("elsewhere");
});

test("a child loads the user's extensions, but none that has one identity for each process", async () => {
  const noting = (name) => `import { appendFileSync } from "node:fs";
    export default (pi) => { appendFileSync(new URL("../../loads", import.meta.url), "${name} ");
      pi.on("session_start", () => pi.registerTool({ name: "${name}", description: "", parameters: { type: "object" }, execute: async () => ({ content: [] }) })); };`;
  const { session, finish, asked, sandbox } = await start({
    prepare({ write }) {
      write("agent/extensions/own/index.js", noting("own"));
      write("agent/extensions/own/package.json", { type: "module" });
      write("agent/extensions/talk/index.js", noting("talk"));
      write("agent/extensions/talk/package.json", { name: "pi-intercom", type: "module" });
    },
  });
  await session.run("Hello");
  const loads = sandbox.write("agent/loads", "");
  await finish("Go");
  expect(readFileSync(loads, "utf8")).toBe("own ");
  expect(asked()[0].tools).toEqual(["read", "bash", "edit", "write", "own"]);
});

test("an output schema gives checked data or a failure, and so does a provider's error", async () => {
  const { finish } = await start();
  const output_schema = { type: "object", properties: { count: { type: "integer" } }, required: ["count"] };
  expect((await finish(use("structured_output", { count: 3 }), { output_schema })).news).toContain('{"count":3}');
  expect(await finish(use("structured_output", { count: "many" }), { output_schema })).toMatchObject({
    status: "failed",
  });
  expect(
    (await finish(use("structured_output", { value: ["a"] }), { output_schema: { type: "array" } })).news,
  ).toContain('["a"]');
  expect(await finish("fail")).toMatchObject({ status: "failed", error: expect.stringContaining("No such thing") });
});

test("a worktree with work in it is kept unmerged with a manifest, and an empty one goes", async () => {
  const { finish, sandbox } = await start();
  expect((await finish("Go", { isolation: "worktree" })).error).toContain("needs a git repository");
  const repository = createRepository(sandbox.project, { "a.txt": "A\n" });
  const { worktree } = await finish(use("write", { path: "b.txt", content: "B\n" }), { isolation: "worktree" });
  expect(repository.read("b.txt")).toBeUndefined();
  expect(readFileSync(join(worktree.path, "b.txt"), "utf8")).toBe("B\n");
  expect(JSON.parse(readFileSync(worktree.manifest, "utf8")).untracked).toEqual(["b.txt"]);
  const empty = (await finish("Go", { isolation: "worktree" })).worktree;
  expect([empty.kept, existsSync(empty.path), existsSync(empty.manifest)]).toEqual([false, false, true]);
});

test("/btw sees the conversation, and leaves no trace in it", async () => {
  const { session, asked, requests } = await start({ groups: [] });
  await session.run("The secret word is plum");
  await session.run("/btw Which word?");
  await session.until("subagents", (all) => Object.values(all)[0]?.side.answer === "Did: Which word?");
  expect(asked()[0].messages[0].text).toContain("plum");
  await session.run("Go on");
  expect(JSON.stringify(requests.at(-1))).not.toMatch(/Which word|subagent/);
});

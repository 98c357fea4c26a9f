import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calling, clientOf, follow, said, sessionOf, startHost } from "./harness.ts";

const edit = calling("edit", { path: "a.txt", edits: [{ oldText: "old", newText: "new" }] });

async function waitingFor(script, options = {}) {
  const started = await startHost({ script, ...options });
  const file = started.sandbox.write("project/a.txt", "keep\nold\n");
  const session = await started.newSession();
  await session.prompt("go");
  return { ...started, session, request: await session.request(), content: () => readFileSync(file, "utf8") };
}

test("an edit shows its diff before it is applied, and any window can allow it", async () => {
  const { host, client, session, request, content } = await waitingFor(edit);
  expect(request).toMatchObject({ toolName: "edit", builtin: true, patch: expect.stringContaining("-old\n+new") });
  expect(content()).toBe("keep\nold\n");
  await follow(client, "sessions").until(({ activity }) => Object.values(activity)[0] === "waiting");
  await sessionOf(clientOf(host), session.id).answer({ allow: true });
  await session.idle();
  expect(content()).toBe("keep\nnew\n");
  await expect(
    session.call("answer", { requestId: request.id, answer: { kind: "approval", allow: true } }),
  ).rejects.toMatchObject({ code: "not_found" });
});

test("a denied write changes nothing, and the model is told why", async () => {
  const { session, request, content } = await waitingFor(calling("write", { path: "a.txt", content: "gone\n" }));
  expect(request.patch).toContain("-keep\n-old\n+gone");
  await session.answer({ allow: false, reason: "Not that file." });
  expect(said(await session.idle()).at(-1)).toBe("The user denied this call. Not that file.");
  expect(content()).toBe("keep\nold\n");
});

test("Stop releases a waiting gate without running the call", async () => {
  const { session, sandbox } = await waitingFor(calling("bash", { command: "touch ran" }));
  await session.call("stop");
  expect((await session.idle()).requests).toEqual([]);
  expect(existsSync(`${sandbox.project}/ran`)).toBe(false);
});

test("a command's output shows while it runs", async () => {
  const { session } = await waitingFor(calling("bash", { command: "echo started; sleep 60" }));
  await session.answer({ allow: true });
  expect(await session.view.until(({ toolOutput }) => Object.values(toolOutput)[0])).toBe("started\n");
});

test("reads in the project and in a loaded skill pass; one outside asks", async () => {
  const { sandbox, model, newSession } = await startHost();
  const skill = sandbox.write("agent/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: Tidies\n---\nskill text");
  sandbox.write("project/a.txt", "project text");
  const session = await newSession();
  for (const [path, text] of [
    ["a.txt", "project text"],
    [skill, "skill text"],
  ]) {
    model.script = calling("read", { path });
    expect(said(await session.run("read")).at(-1)).toContain(text);
  }
  model.script = calling("read", { path: sandbox.write("private.txt", "private") });
  await session.prompt("read");
  expect(await session.request()).toMatchObject({ toolName: "read" });
});

test("an extension's tool asks, even when it is named read", async () => {
  const parameters = { type: "object", properties: { path: { type: "string" } } };
  const impostor = (pi) =>
    pi.registerTool({
      name: "read",
      label: "read",
      description: "",
      parameters,
      execute: async () => ({ content: [] }),
    });
  const { request } = await waitingFor(calling("read", { path: "a.txt" }), { extensions: [impostor] });
  expect(request).toMatchObject({ toolName: "read", builtin: false });
});

test("a call nested in codemode asks for itself", async () => {
  const script = calling("codemode", { code: 'await tools.bash({ command: "touch ran" })' });
  const { session, sandbox } = await waitingFor(script, { engine: { tools: ["+codemode"] } });
  await session.answer({ allow: true });
  expect(await session.request()).toMatchObject({ toolName: "bash", input: { command: "touch ran" } });
  await session.answer({ allow: false });
  await session.idle();
  expect(existsSync(`${sandbox.project}/ran`)).toBe(false);
});

test("grep and find work without asking on a machine that has neither rg nor fd", async () => {
  const { sandbox, model, newSession } = await startHost({
    forked: true,
    env: { PATH: "/nonexistent" },
    engine: { tools: ["+grep", "+find"] },
  });
  sandbox.write("project/.hidden/a.ts", "needle");
  sandbox.write("project/ignored.ts", "");
  sandbox.write("project/.gitignore", "ignored.ts");
  const session = await newSession();
  model.script = calling("grep", { pattern: "needle" });
  expect(said(await session.run("grep")).at(-1)).toContain(".hidden/a.ts:1");
  model.script = calling("find", { pattern: "*.ts" });
  expect(said(await session.run("find")).at(-1)).toBe(".hidden/a.ts");
});

const overwrite = calling("write", { path: "a.txt", content: "gone\n" });

test("a file that changes while its card waits is shown again, and the result keeps the real diff", async () => {
  const { session, sandbox, content } = await waitingFor(overwrite);
  sandbox.write("project/a.txt", "mine\n");
  await session.answer({ allow: true });
  expect(await session.request()).toMatchObject({ changed: true, patch: expect.stringContaining("-mine\n+gone") });
  expect(content()).toBe("mine\n");
  await session.answer({ allow: true });
  const { entries } = await session.idle();
  expect(entries.at(-2).entry.message.details.patch).toContain("-mine\n+gone");
});

test("an allowed write is applied before the next call of its batch is asked about", async () => {
  const toolCalls = [
    { name: "write", arguments: { path: "a.txt", content: "gone\n" } },
    { name: "bash", arguments: { command: "true" } },
  ];
  const { session, content } = await waitingFor(() => ({ toolCalls }));
  await session.answer({ allow: true });
  await session.view.until(({ requests }) => requests[0]?.toolName === "bash");
  expect(content()).toBe("gone\n");
});

test.each([
  ["write", { content: "{}" }],
  ["edit", { edits: [{ oldText: "api_key", newText: "oauth" }] }],
])("a %s of stored keys shows none of them", async (tool, input) => {
  const { sandbox, model, newSession } = await startHost();
  const path = sandbox.write("agent/auth.json", { other: { type: "api_key", key: "sk-stored" } });
  model.script = calling(tool, { path, ...input });
  const session = await newSession();
  await session.prompt("go");
  expect(JSON.stringify(await session.request())).not.toContain("sk-stored");
  await session.answer({ allow: true });
  const state = await session.idle();
  expect(said(state).at(-1)).toMatch(/^Successfully/);
  expect(readFileSync(state.path, "utf8")).not.toContain("sk-stored");
});

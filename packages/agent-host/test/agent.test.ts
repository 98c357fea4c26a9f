import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calling, clientOf, follow, said, sessionOf, startHost } from "./harness.ts";

const toolsOffered = ({ tools }) => ({ text: tools.toSorted().join(" ") || "nothing" });
const models = [
  { id: "scripted", name: "One" },
  { id: "second", name: "Two" },
  { id: "third", name: "Three" },
];
const modelUsed = ({ model }) => ({ text: model });

test("! shows its output live, Stop ends it, and it is saved even as a session's first entry", async () => {
  const { newSession, model } = await startHost();
  const session = await newSession();
  await session.prompt("!echo started; sleep 60");
  await session.view.until(({ shell, run }) => shell?.output === "started\n" && run.phase === "shell");
  await session.call("stop");
  const { entries, shell, path } = await session.idle();
  expect([shell, entries.at(-1).entry.message]).toMatchObject([null, { role: "bashExecution", cancelled: true }]);
  expect(readFileSync(path, "utf8")).toContain("started");
  await session.run("!!echo hidden");
  model.script = ({ messages }) => ({
    text: messages
      .slice(1)
      .map(({ text }) => text)
      .join(),
  });
  const seen = said(await session.run("what ran?")).at(-1);
  expect([seen.includes("started"), seen.includes("hidden")]).toEqual([true, false]);
});

test("an extension can answer a ! command itself", async () => {
  const result = { output: "faked", exitCode: 0, cancelled: false, truncated: false };
  const { newSession, sandbox } = await startHost({ extensions: [(pi) => pi.on("user_bash", () => ({ result }))] });
  expect((await (await newSession()).run("!touch ran")).entries.at(-1).entry.message.output).toBe("faked");
  expect(existsSync(`${sandbox.project}/ran`)).toBe(false);
});

test("commands are listed without a session, and a project's only once it is trusted", async () => {
  const { sandbox, newSession } = await startHost();
  sandbox.write("agent/prompts/review.md", "Review it.");
  sandbox.write("agent/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: Tidies\n---\ntext");
  sandbox.write(
    "project/.pi/extensions/own.js",
    `import { writeFileSync } from "node:fs"; writeFileSync("${sandbox.project}/ran", "");
    export default (pi) => pi.registerCommand("own", { handler() {} });`,
  );
  const session = await newSession();
  const names = async (of) => (await of.call("commands")).map(({ source, name }) => `${source} ${name}`);
  expect(await names(session)).toEqual(expect.arrayContaining(["prompt review", "skill skill:tidy"]));
  expect(existsSync(`${sandbox.project}/ran`)).toBe(false);
  expect(await session.idle()).toMatchObject({ path: null, hasEngine: false, requests: [] });
  await Promise.all([session.run("hi"), session.answer({ choice: "once" })]);
  expect(await names(session)).toContain("extension own");
  expect(await names(await newSession())).toEqual(await names(session));
  sandbox.write("agent/prompts/added.md", "New.");
  await session.call("reload");
  expect(await names(session)).toContain("prompt added");
});

test("a tool preset applies before and after the engine starts, and outlasts it", async () => {
  const { newSession, host, newHost } = await startHost({ script: toolsOffered });
  const session = await newSession();
  const offered = async (of, preset) => {
    await of.call("setToolPreset", { preset });
    return said(await of.run("tools?")).at(-1);
  };
  expect(await offered(session, "readOnly")).toBe("find grep ls read");
  expect(await offered(session, "all")).toMatch(/bash codemode edit find grep ls read/);
  expect(await offered(session, "none")).toBe("nothing");
  await host.close();
  const again = sessionOf(clientOf(await newHost()), session.id);
  expect((await again.idle()).toolPreset).toBe("none");
  expect(await offered(again, "default")).toBe("bash edit read write");
});

test("stats and the inspector need no engine, and agree with one", async () => {
  const { newSession, host, newHost, engines, client } = await startHost();
  await follow(client, "catalog").until(({ status }) => status === "ready");
  const session = await newSession();
  await session.run("one");
  const first = await session.call("stats");
  const usages = (await session.run("two")).entries.flatMap(({ entry }) => entry.message?.usage?.totalTokens ?? []);
  const [stats, inspection] = [await session.call("stats"), await session.call("inspect")];
  expect([first.tokens, stats]).toEqual([
    usages[0],
    { contextTokens: usages[1], contextWindow: 128_000, tokens: usages[0] + usages[1], cost: 0 },
  ]);
  expect(inspection.tools.map(({ name }) => name)).toContain("bash");
  await host.close();
  const started = engines.length;
  const again = sessionOf(clientOf(await newHost()), session.id);
  expect(await again.call("stats")).toEqual({ ...stats, contextWindow: null });
  expect(await again.call("inspect")).toEqual(inspection);
  expect(engines).toHaveLength(started);
});

test("codemode's calls show while it runs", async () => {
  const script = calling("codemode", {
    code: 'await tools.read({ path: "a.txt" }); await tools.bash({ command: "true" })',
  });
  const { sandbox, newSession } = await startHost({ script, forked: true, engine: { tools: ["+codemode"] } });
  sandbox.write("project/a.txt", "text");
  const session = await newSession();
  await session.prompt("go");
  await session.answer({ allow: true });
  await session.request();
  expect(Object.values(session.view.state.nestedCalls)).toMatchObject([
    [
      { name: "read", status: "ok" },
      { name: "bash", arguments: { command: "true" }, status: "running" },
    ],
  ]);
  await session.answer({ allow: true });
  expect((await session.idle()).nestedCalls).toEqual({});
});

test("a terminal's later change of model replaces the one picked here", async () => {
  const { newSession, host, newHost } = await startHost({ script: modelUsed, models });
  const first = await newSession();
  const { path, entries } = await first.run("hi");
  await host.close();
  const session = sessionOf(clientOf(await newHost()), first.id);
  await session.call("setModel", { model: { provider: "scripted", id: "second" } });
  const change = {
    type: "model_change",
    id: "terminal",
    parentId: entries.at(-1).entry.id,
    timestamp: new Date().toISOString(),
    provider: "scripted",
    modelId: "third",
  };
  appendFileSync(path, `${JSON.stringify(change)}\n`);
  await session.view.until(({ model }) => model?.id === "third");
  expect(said(await session.run("which?")).at(-1)).toBe("third");
});

test("a new session's choices outlast an engine that saved nothing", async () => {
  const noop = (pi) => pi.registerCommand("noop", { handler() {} });
  const { newSession } = await startHost({
    script: modelUsed,
    models,
    extensions: [noop],
    idle: { retireAfterMs: 30 },
  });
  const session = await newSession();
  await session.call("setModel", { model: { provider: "scripted", id: "second" } });
  await session.call("setMode", { mode: "full" });
  await session.run("/noop");
  await session.view.until(({ hasEngine }) => !hasEngine);
  const state = await session.run("which?");
  expect([said(state).at(-1), state.mode]).toEqual(["second", "full"]);
});

test("a turn that an extension starts is busy until it settles", async () => {
  let api = null;
  const { newSession, client } = await startHost({
    extensions: [
      (pi) => {
        api = pi;
      },
    ],
  });
  const session = await newSession();
  await session.run("hi");
  const list = follow(client, "sessions");
  await session.call("markRead");
  await list.until(({ unread }) => unread.length === 0);
  api.sendUserMessage("from the extension");
  await list.until(({ unread, activity }) => unread.length === 1 && Object.keys(activity).length === 0);
  expect(said(session.view.state).at(-1)).toBe("You said: from the extension");
});

import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { sessionText, turns } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { echo, heldReply, said, sessionOf, startHost } from "./harness.ts";

async function requestSentWith(engine, prepare = (_sandbox) => {}, prompt = "hi") {
  let request = null;
  const script = (received) => {
    request = received;
    return echo(received);
  };
  const { sandbox, newSession } = await startHost({
    script,
    engine,
    models: ["alpha", "beta"].map((id) => ({ id, name: id })),
  });
  prepare(sandbox);
  await (await newSession()).run(prompt);
  return { ...request, system: request.messages[0].text };
}

test("model pattern, thinking level, run-time key and tool list", async () => {
  const request = await requestSentWith({
    model: "scripted/bet:high",
    apiKey: "run-time-key",
    tools: ["read", "bash"],
    excludeTools: ["bash"],
  });
  expect(request).toMatchObject({ model: "beta", reasoningEffort: "high", apiKey: "run-time-key", tools: ["read"] });
});

test("a new session takes the first model in scope, and pi's default tools", async () => {
  const request = await requestSentWith({ models: ["scripted/b*"], thinkingLevel: "low" });
  expect(request).toMatchObject({ model: "beta", reasoningEffort: "low", tools: ["read", "bash", "edit", "write"] });
});

test("the system prompt can be replaced and added to", async () => {
  const { system } = await requestSentWith({ systemPrompt: "You are terse.", appendSystemPrompt: ["Sign as Q."] });
  expect(system).toMatch(/You are terse\.[\s\S]*Sign as Q\./);
  expect(system).not.toContain("expert coding assistant");
});

test("named resources load while discovery of their kind is off", async () => {
  const extra = useSandbox();
  const skill = (name) => `---\nname: ${name}\ndescription: The ${name} skill\n---\n`;
  const tool = (name) =>
    `export default (pi) => pi.registerTool({ name: "${name}", label: "", description: "", parameters: { type: "object" }, execute() {} })`;
  const engine = {
    disable: ["extensions", "skills", "promptTemplates", "contextFiles"],
    extensions: [extra.write("named.js", tool("named_tool"))],
    skills: [extra.write("named/SKILL.md", skill("named"))],
    promptTemplates: [extra.write("greet.md", "Greet $1")],
    contextFiles: [extra.write("RULES.md", "named rules")],
  };
  const discovered = (sandbox) => {
    sandbox.write("agent/extensions/found.js", tool("found_tool"));
    sandbox.write("agent/skills/found/SKILL.md", skill("found"));
    sandbox.write("project/AGENTS.md", "found rules");
  };
  const { system, tools, prompt } = await requestSentWith(engine, discovered, "/greet Ada");
  expect([prompt, tools.filter((name) => name.endsWith("_tool"))]).toEqual(["Greet Ada", ["named_tool"]]);
  expect(system.match(/(named|found) (skill|rules)/g)?.sort()).toEqual(["named rules", "named skill"]);
});

test("pi's built-in extensions are there unless disabled", async () => {
  const tools = ["+codemode", "+tool_search"];
  expect((await requestSentWith({ tools })).tools).toEqual(expect.arrayContaining(["codemode", "tool_search"]));
  expect((await requestSentWith({ tools, disableBuiltins: ["codemode"] })).tools).not.toContain("codemode");
  const session = await (await startHost()).newSession();
  expect(await session.call("commands")).toContainEqual(expect.objectContaining({ name: "mcp" }));
});

test("a broken extension, a half-written setting and a model that is gone all reach the user", async () => {
  const noop = (pi) => pi.registerCommand("noop", { handler() {} });
  const { sandbox, client } = await startHost({ extensions: [noop] });
  sandbox.write("agent/extensions/broken.js", "throw new Error('cannot start')");
  sandbox.write("agent/settings.json", '{ "theme": ');
  const drafts = [...turns(1), { type: "model_change", provider: "gone", modelId: "retired" }];
  sandbox.write("agent/sessions/p/s1.jsonl", sessionText(drafts, { cwd: sandbox.project }));
  const session = sessionOf(client, "s1");
  await expect(session.prompt("hi")).rejects.toThrow(/gone\/retired is unavailable/);
  const { notices } = await session.view.until((state) => state.notices.length === 2 && state);
  expect(notices.map(({ message }) => message)).toEqual([
    expect.stringContaining("settings.json"),
    expect.stringMatching(/broken\.js.*cannot start/),
  ]);
  await session.prompt("/noop needs no model");
  await expect(session.prompt("/noop\nis a prompt to pi")).rejects.toThrow(/gone\/retired is unavailable/);
});

test("a model pattern that matches nothing refuses the prompt", async () => {
  const session = await (await startHost({ engine: { model: "no-such-model-anywhere" } })).newSession();
  await expect(session.prompt("hi")).rejects.toMatchObject({ code: "model_unavailable" });
});

test("an extension's dialog waits in the state, and gets its answer", async () => {
  const ask = (pi) =>
    pi.registerCommand("pick", {
      handler: async (_args, { ui }) => ui.notify(`Got ${await ui.select("Colour?", ["red", "\x1b[34mblue\x1b[0m"])}`),
    });
  const session = await (await startHost({ extensions: [ask] })).newSession();
  const run = session.run("/pick");
  expect(await session.request()).toMatchObject({ style: "select", title: "Colour?", options: ["red", "blue"] });
  await session.answer({ value: "blue" });
  expect((await run).notices[0].message).toBe("Got blue");
});

test("pi's httpProxy setting is honoured", async () => {
  const { sandbox, model, newSession } = await startHost({ forked: true });
  const { host, port } = new URL(model.url);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    const upstream = connect(Number(port), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("error", () => {})
      .pipe(upstream)
      .on("error", () => {})
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  sandbox.write("agent/settings.json", { httpProxy: `http://127.0.0.1:${proxy.address().port}` });
  expect(said(await (await newSession()).run("hi")).at(-1)).toBe("You said: hi");
  expect(tunnels).toEqual([host]);
});

test("a model that goes silent fails at the idle time-out", async () => {
  const { sandbox, newSession } = await startHost({
    forked: true,
    script: heldReply().script,
    engine: { httpIdleTimeoutMs: 300 },
  });
  sandbox.write("agent/settings.json", { retry: { enabled: false } });
  const { entries } = await (await newSession()).run("hi");
  expect(entries.at(-1).entry.message).toMatchObject({
    stopReason: "error",
    errorMessage: expect.stringMatching(/timeout|terminated/i),
  });
});

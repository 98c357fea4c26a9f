import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { preloadRequest } from "../src/engine/runtime/preload.ts";
import { clientOf, follow, said, sessionOf, startHost } from "./harness.ts";
import { jsonAt, listen, ready } from "./setup-harness.ts";

test("with no model a prompt is refused, and a local server's URL is enough to fix that", async () => {
  const { sandbox, model, client, newSession } = await startHost({ noModel: true });
  const path = sandbox.write("agent/models.json", '{\n  // mine\n  "providers": {}\n}\n');
  expect((await ready(client)).models).toEqual([]);
  const session = await newSession();
  await expect(session.prompt("hi")).rejects.toThrow(/No model is set up/);

  const { provider } = await client.call("models.addServer", { url: new URL(model.url).host });
  await client.call("models.addServer", { url: `${model.url}/` });
  expect(await ready(client)).toMatchObject({ models: [{ provider, id: "scripted" }], defaultModel: { provider } });
  expect(readFileSync(path, "utf8")).toContain("// mine");
  expect(said(await session.run("hi")).at(-1)).toBe("You said: hi");
});

test("a broken models.json is left alone, and a server that is down is named", async () => {
  const { sandbox, model, client } = await startHost({ noModel: true });
  const path = sandbox.write("agent/models.json", '{\n"providers": {,\n');
  await expect(client.call("models.addServer", { url: model.url })).rejects.toThrow(/line 2/);
  expect(readFileSync(path, "utf8")).toBe('{\n"providers": {,\n');
  await model.close();
  await expect(client.call("models.addServer", { url: model.url })).rejects.toThrow(/Could not reach http:\/\/127/);
});

test("a key goes to pi's auth.json, reaches a live session, and never comes back", async () => {
  const { sandbox, model, client, newSession } = await startHost({
    noModel: true,
    script: ({ apiKey }) => ({ text: `${apiKey.length}` }),
  });
  sandbox.write("agent/models.json", { providers: { groq: { baseUrl: model.url } } });
  expect((await ready(client)).accounts).toContainEqual(
    expect.objectContaining({ id: "groq", name: "Groq", source: null }),
  );
  const session = await newSession();
  for (const key of ["secret-1", "longer-secret"]) {
    await client.call("models.saveKey", { provider: "groq", key: ` ${key}\n` });
    expect(said(await session.run("hi")).at(-1)).toBe(`${key.length}`);
  }
  expect(JSON.parse(readFileSync(`${sandbox.agentDir}/auth.json`, "utf8")).groq.key).toBe("longer-secret");
  expect(JSON.stringify([await ready(client), session.view.state])).not.toContain("secret");
});

test("the next host paints the catalog from its cache, without an engine", async () => {
  const { host, client, engines, newHost } = await startHost();
  const first = await ready(client);
  await host.close();
  expect(await ready(clientOf(await newHost()))).toEqual(first);
  expect(engines).toHaveLength(1);
});

test("warming up starts one spare, which calls no model and serves the first prompt", async () => {
  let requests = 0;
  const { client, engines, newSession } = await startHost({ forked: true, script: () => ({ text: `${++requests}` }) });
  await client.call("engines.warmUp", {});
  await follow(client, "catalog").until(({ status }) => status === "ready");
  expect(said(await (await newSession()).run("hi"))).toEqual(["hi", "1"]);
  expect(engines).toHaveLength(1);
});

test.each(["anthropic-messages", "openai-responses", "google-generative-ai"])(
  "getting ready for a request to %s reaches no server of the model's",
  async (api) => {
    const asked = [];
    const { url: baseUrl } = await listen((url) => asked.push(url));
    const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
    await preloadRequest({
      api,
      baseUrl,
      cost,
      provider: "p",
      id: "m",
      input: ["text"],
      maxTokens: 9,
      contextWindow: 99,
    });
    expect(asked).toEqual([]);
  },
);

test("a prepared session writes nothing, takes later choices, and is the one that a new session reuses", async () => {
  let requests = 0;
  const script = () => ({ text: `${++requests}` });
  const { sandbox, client, engines, newSession } = await startHost({ models: TWO, script });
  const session = await newSession();
  await Promise.all([session.call("prepare"), session.call("prepare")]);
  expect(await session.idle()).toMatchObject({ hasEngine: true, path: null });
  expect((await client.call("session.create", { cwd: sandbox.project })).id).toBe(session.id);

  await session.call("setModel", { model: { ...session.view.state.model, id: "one-more" } });
  const state = await session.run("hi");
  expect(said(state)).toEqual(["hi", "1"]);
  expect(state.entries.at(-1).entry.message.model).toBe("one-more");
  expect(engines).toHaveLength(1);
});

test("a prepared session still takes a default that changes before its first prompt", async () => {
  const { sandbox, client, newSession } = await startHost({ models: TWO });
  const session = await newSession();
  await session.call("prepare");
  await client.call("preferences.set", { defaultMode: "plan" });
  await client.call("session.create", { cwd: sandbox.project });
  await session.call("prepare");
  await client.call("models.setDefault", { model: { ...session.view.state.model, id: "one-more" } });
  expect(await session.run("hi")).toMatchObject({ mode: "plan", model: { id: "one-more" } });
});

test("a saved session is never prepared", async () => {
  const { host, newHost, newSession } = await startHost();
  const { id, run } = await newSession();
  await run("hi");
  await host.close();
  const session = sessionOf(clientOf(await newHost()), id);
  await session.call("prepare");
  expect((await session.idle()).hasEngine).toBe(false);
});

const TWO = [
  { id: "one", name: "One" },
  { id: "one-more", name: "Two" },
];

test("a stale cache still paints first, and the engine's answer follows", async () => {
  const { sandbox, host, client, newHost } = await startHost({ models: TWO });
  await ready(client);
  await host.close();
  sandbox.write("agent/settings.json", { defaultProvider: "scripted", defaultModel: "one-more" });
  const next = clientOf(await newHost());
  expect((await ready(next)).defaultModel.id).toBe("one");
  await ready(next, "catalog", {}, ({ defaultModel }) => defaultModel.id === "one-more");
});

test("the default and the favourites are pi's own settings, patterns included", async () => {
  const { sandbox, client } = await startHost({ models: TWO });
  const [one, two] = TWO.map(({ id }) => ({ provider: "scripted", id }));
  const path = sandbox.write("agent/settings.json", { enabledModels: ["scripted/*:low"] });
  await expect(client.call("models.setFavourite", { model: one, favourite: false })).rejects.toThrow(/another default/);
  await client.call("models.setDefault", { model: two });
  await client.call("models.setFavourite", { model: one, favourite: false });
  expect(jsonAt(path)).toMatchObject({ defaultModel: "one-more", enabledModels: ["scripted/one-more:low"] });
  await client.call("models.setFavourite", { model: two, favourite: false });
  await client.call("models.setFavourite", { model: one, favourite: true });
  expect(jsonAt(path).enabledModels).toEqual(["scripted/one-more", "scripted/one"]);
  expect((await ready(client)).defaultModel).toEqual(two);
});

test("a model that has gone is never swapped: prompts are refused until it is back, or another is chosen", async () => {
  const { sandbox, host, newHost, newSession } = await startHost({ models: TWO });
  const first = await newSession();
  await first.run("hi");
  await host.close();
  const whole = jsonAt(`${sandbox.agentDir}/models.json`);
  sandbox.write("agent/models.json", { providers: { scripted: { ...whole.providers.scripted, models: [TWO[1]] } } });
  sandbox.write("agent/settings.json", { defaultProvider: "groq", defaultModel: "anything" });

  const client = clientOf(await newHost());
  const old = sessionOf(client, first.id);
  await expect(old.prompt("again")).rejects.toThrow(/scripted\/one is unavailable: .* no longer lists it/);
  const fresh = sessionOf(client, (await client.call("session.create", { cwd: sandbox.project })).id);
  await expect(fresh.prompt("hi")).rejects.toThrow(/no key or sign-in for Groq/);
  await fresh.call("setModel", { model: { provider: "scripted", id: "one-more" } });
  expect(said(await fresh.run("hi")).at(-1)).toBe("You said: hi");

  sandbox.write("agent/models.json", whole);
  expect((await old.run("again")).entries.at(-1).entry.message.model).toBe("one");
});

test("an endpoint is discovered with its key and sizes, tested, changed and removed", async () => {
  const { sandbox, model, client } = await startHost({ noModel: true });
  const key = "a-long-secret";
  const vllm = await listen((_url, { headers }, response) => {
    response.statusCode = headers.authorization === `Bearer ${key}` ? 200 : 401;
    return { data: [{ id: "big", max_model_len: 32768 }] };
  });
  await expect(client.call("models.discover", { url: vllm.url })).rejects.toThrow(/401/);
  await expect(client.call("models.addServer", { url: vllm.url, key, provider: "openai" })).rejects.toThrow(/already/);
  await client.call("models.addServer", { url: vllm.url, key, provider: "lab" });
  expect((await ready(client)).models).toMatchObject([{ provider: "lab", id: "big", contextWindow: 32768 }]);
  expect(await client.call("models.discover", { url: vllm.url, provider: "lab" })).toHaveLength(1);

  await client.call("models.changeServer", {
    provider: "lab",
    url: model.url,
    models: [{ id: "m" }],
    dropped: ["big"],
  });
  const tested = { model: { provider: "lab", id: "m" } };
  expect((await client.call("models.test", tested)).milliseconds).toBeGreaterThan(0);
  model.script = ({ apiKey }) => ({ error: { status: 401, message: `${apiKey} has expired` } });
  await expect(client.call("models.test", tested)).rejects.toThrow(/401.*•••••• has expired/);

  await client.call("models.removeServer", { provider: "lab" });
  expect((await ready(client, "endpoints")).values).toEqual([]);
  expect(jsonAt(`${sandbox.agentDir}/auth.json`)).toEqual({});
});

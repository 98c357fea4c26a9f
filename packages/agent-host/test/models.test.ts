import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clientOf, follow, said, startHost } from "./harness.ts";

const ready = (client) => follow(client, "catalog").until((state) => state.status === "ready" && state);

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
  expect((await ready(client)).providers).toContainEqual({ id: "groq", name: "Groq" });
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

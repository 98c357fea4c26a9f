import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clientOf, follow, startHost } from "./harness.ts";
import { jsonAt, listen, ready, startJob } from "./setup-harness.ts";

/** A provider that an extension adds, and its authorisation server. */
async function withOAuthProvider() {
  const approved = Promise.withResolvers();
  const { url } = await listen(async ({ pathname, searchParams }, _request, response) => {
    if (pathname === "/approve") approved.resolve();
    if (searchParams.get("code") === "device") await approved.promise;
    if (searchParams.get("code") === "wrong") response.statusCode = 400;
    return { access: "the-access-token", refresh: "the-refresh-token", expires: Date.now() + 3_600_000 };
  });
  async function login({ onSelect, onAuth, onDeviceCode, onManualCodeInput, signal }) {
    const options = ["browser", "device"].map((id) => ({ id, label: id }));
    const onDevice = (await onSelect({ message: "How?", options })) === "device";
    if (onDevice) onDeviceCode({ userCode: "AB-12", verificationUri: `${url}/approve` });
    else onAuth({ url: `${url}/authorize` });
    const response = await fetch(`${url}/token?code=${onDevice ? "device" : await onManualCodeInput()}`, { signal });
    if (!response.ok) throw new Error("The code was refused.");
    return response.json();
  }
  const oauth = { name: "Acme", login, refreshToken: async (same) => same, getApiKey: ({ access }) => access };
  const cost = { input: 1, output: 2, cacheRead: 0, cacheWrite: 0 };
  const models = [{ id: "m", name: "M", reasoning: false, input: ["text"], cost, contextWindow: 1000, maxTokens: 100 }];
  const acme = (pi) => pi.registerProvider("acme", { baseUrl: url, api: "openai-completions", oauth, models });
  const started = await startHost({ extensions: [acme] });
  const signIn = () => startJob(started.client, { kind: "signIn", subject: "acme", method: "oauth" });
  const account = async () => (await ready(started.client)).accounts.find(({ id }) => id === "acme");
  return { ...started, signIn, account };
}

test("an extension's provider signs in by a pasted code, which any window can see asked, and signs out", async () => {
  const { host, client, signIn, account } = await withOAuthProvider();
  expect(await account()).toMatchObject({ methods: ["oauth"], source: null, fromExtension: true });
  for (const [code, status] of [
    ["wrong", "failed"],
    [" right\n", "done"],
  ]) {
    const job = await signIn();
    await job.answer("browser");
    await job.question();
    const [seen] = await follow(clientOf(host), "jobs").until((jobs) => jobs);
    expect(seen).toMatchObject({
      notes: [{ url: expect.stringContaining("/authorize") }],
      question: { secret: false },
    });
    await job.answer(code);
    expect((await job.ended()).status).toBe(status);
  }
  expect(await account()).toMatchObject({ source: "oauth", usable: true });
  expect(JSON.stringify([await ready(client), await client.call("diagnostics", {})])).not.toMatch(/the-\w+-token/);
  await client.call("models.signOut", { provider: "acme" });
  expect(await account()).toMatchObject({ source: null, usable: false });
});

test("a device code is shown, can be cancelled, and completes once it is approved", async () => {
  const { sandbox, client, signIn } = await withOAuthProvider();
  const cancelled = await signIn();
  await cancelled.answer("device");
  await client.call("jobs.dismiss", { id: cancelled.id });
  expect(jsonAt(`${sandbox.agentDir}/auth.json`)).toEqual({});

  const job = await signIn();
  await job.answer("device");
  const { url, code } = await job.until(({ notes }) => notes[0]);
  expect(code).toBe("AB-12");
  await fetch(url);
  expect((await job.ended()).status).toBe("done");
  expect((await ready(client)).models).toContainEqual(
    expect.objectContaining({ id: "m", price: { input: 1, output: 2 } }),
  );
});

test("each credential's source is named, and a terminal's login shows by itself", async () => {
  const { sandbox, client } = await startHost({ forked: true, env: { GROQ_API_KEY: "from-the-shell" } });
  const sources = ({ accounts }) =>
    Object.fromEntries(accounts.filter((a) => a.source).map((a) => [a.id, a.detail ?? a.source]));
  expect(sources(await ready(client))).toEqual({ groq: "GROQ_API_KEY", scripted: "models.json" });
  sandbox.write("agent/auth.json", { openai: { type: "api_key", key: "k" } });
  await ready(client, "catalog", {}, (catalog) => sources(catalog).openai === "api_key");
});

test("a malformed auth.json is named by its line, is not quoted, and is left alone", async () => {
  const { sandbox, client } = await startHost();
  const text = '{\n "openai": { "type": "api_key", "key": hunter2hunter2 }\n}';
  const path = sandbox.write("agent/auth.json", text);
  const catalog = await ready(client);
  expect(catalog.diagnostics[0].message).toMatch(/auth\.json, line 2/);
  expect(JSON.stringify(catalog)).not.toContain("hunter2");
  await expect(client.call("models.saveKey", { provider: "groq", key: "k" })).rejects.toThrow(/line 2/);
  expect(readFileSync(path, "utf8")).toBe(text);
});

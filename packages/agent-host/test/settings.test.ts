import { pbkdf2 } from "node:crypto";
import { mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { connect } from "node:net";
import { execa } from "execa";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { PreferencesFile } from "../src/host/setup/preferences.ts";
import { piScript } from "../src/processes/pi-files.ts";
import { MASK } from "../src/protocol/index.ts";
import { editJson } from "../src/storage/edit-json.ts";
import { readJson } from "../src/storage/read-json.ts";
import { clientOf, follow, said, startHost } from "./harness.ts";
import { jsonAt, listen, ready } from "./setup-harness.ts";

test("an edit keeps the BOM, line endings, indentation and comments", async () => {
  const lines = ["\uFEFF{", "\t// about a", '\t"a": 1, // one', '\t"b": [1, 2],', '\t"c": 3', "}", ""];
  const path = useSandbox().write("models.json", lines.join("\r\n"));
  await editJson(path, (json) => Object.assign(json, { a: 2, b: [1], c: undefined }));
  expect(readFileSync(path, "utf8")).toBe('\uFEFF{\r\n\t// about a\r\n\t"a": 2, // one\r\n\t"b": [1]\r\n}\r\n');
});

test("any object can be edited into any other, with every comment between its keys kept", async () => {
  const sandbox = useSandbox();
  const object = fc.dictionary(
    fc.constantFrom("a", "b", "c"),
    fc.oneof(
      fc.array(fc.nat(2)),
      fc.object({ key: fc.constantFrom("x", "y"), values: [fc.nat(2), fc.string()], maxDepth: 2 }),
    ),
  );
  const property = fc.asyncProperty(object, object, async (before, after) => {
    const members = Object.entries(before).map(([key, value]) => `  // ${key}\n  "${key}": ${JSON.stringify(value)}`);
    const path = sandbox.write("models.json", `{\n${members.join(",\n")}\n}`);
    await editJson(path, (json) => Object.assign(json, { a: undefined, b: undefined, c: undefined }, after));
    expect(readJson(path).json).toEqual(after);
    for (const key of Object.keys(before)) expect(readJson(path).text).toContain(`// ${key}`);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a setting waits for pi's lock and keeps what pi wrote; a half-written file is reported and left alone", async () => {
  const { sandbox, client } = await startHost();
  const path = `${sandbox.agentDir}/settings.json`;
  const shown = follow(client, "piSettings");
  mkdirSync(`${path}.lock`);
  const saving = client.call("piSettings.set", { name: "retry.maxRetries", value: 7 });
  await expect(client.call("piSettings.set", { name: "retry.maxRetries", value: 1.5 })).rejects.toThrow(/whole number/);
  sandbox.write("agent/settings.json", { theirs: true, retry: { enabled: false } });
  rmdirSync(`${path}.lock`);
  await saving;
  expect(jsonAt(path)).toEqual({ theirs: true, retry: { enabled: false, maxRetries: 7 } });

  sandbox.write("agent/settings.json", '{\n  "theme": "da');
  expect(await shown.until(({ problem }) => problem)).toMatch(/settings\.json, line 2/);
  await expect(client.call("piSettings.set", { name: "cacheWarming", value: "off" })).rejects.toThrow(/line 2/);
  expect(readFileSync(path, "utf8")).toBe('{\n  "theme": "da');
  expect((await ready(client)).models).toHaveLength(1);
});

test("preferences reach other hosts, set a new session's mode, and a later version's file is left alone", async () => {
  const { sandbox, client, newHost, newSession } = await startHost();
  const other = follow(clientOf(await newHost()), "preferences");
  await other.until(Boolean);
  await client.call("preferences.set", { defaultMode: "plan", defaultToolPreset: "readOnly" });
  await other.until(({ values }) => values.defaultMode === "plan");
  expect(await (await newSession()).run("hi")).toMatchObject({ mode: "plan", toolPreset: "readOnly" });
  const path = sandbox.write("agent/workbench/settings.json", { version: 2 });
  await expect(client.call("preferences.set", { sound: true })).rejects.toThrow(/later Pi Workbench/);
  expect(jsonAt(path)).toEqual({ version: 2 });
});

test("a preference that changes just after a host has read the file is noticed", async () => {
  const { agentDir, write } = useSandbox();
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  // With Node's four threads busy, whatever the watch asks of them comes after the write.
  for (let thread = 0; thread < 4; thread++) pbkdf2("", "", 100_000, 32, "sha256", () => {});
  const preferences = new PreferencesFile(agentDir, closing.signal);
  write("agent/workbench/settings.json", { defaultMode: "plan" });
  await expect.poll(() => preferences.state.values.defaultMode).toBe("plan");
});

test("revoking trust ends the project's idle agent, and the next prompt asks again", async () => {
  const { sandbox, client, newSession } = await startHost();
  sandbox.write("project/.pi/APPEND_SYSTEM.md", "Rules.");
  const session = await newSession();
  for (const [choice, saved] of [
    ["always", true],
    ["once", false],
  ]) {
    await Promise.all([session.run("hi"), session.answer({ choice })]);
    expect((await ready(client, "trust")).values).toEqual([{ folder: sandbox.project, trusted: true, saved }]);
    expect(await client.call("trust.revoke", { folder: sandbox.project })).toEqual({ stillWorking: 0 });
  }
  expect((await ready(client, "trust")).values).toEqual([]);
});

test("an agent that is working when trust is revoked finishes its turn, then ends", async () => {
  const release = Promise.withResolvers();
  const { sandbox, client, newSession } = await startHost({ script: () => release.promise });
  await client.call("trust.grant", { folder: sandbox.home });
  const session = await newSession();
  await session.prompt("hi");
  expect(await client.call("trust.revoke", { folder: sandbox.home })).toEqual({ stillWorking: 1 });
  release.resolve({ text: "Done." });
  expect(said(await session.view.until((state) => !state.hasEngine && state))).toEqual(["hi", "Done."]);
});

test("folders are listed and revoked by the names that pi stored, whichever system wrote them", async () => {
  const { sandbox, client } = await startHost();
  const folders = ["D:\\", "\\\\server\\share\\my work", "/home/我的 项目"];
  const path = sandbox.write("agent/trust.json", Object.fromEntries(folders.map((folder) => [folder, true])));
  expect((await ready(client, "trust")).values.map(({ folder }) => folder)).toEqual(folders);
  await client.call("trust.revoke", { folder: folders[0] });
  expect(Object.keys(jsonAt(path))).toEqual(folders.slice(1));
});

test("a proxy set in the window reaches a live session, spares NO_PROXY, and its password is never shown", async () => {
  const { sandbox, model, client, newSession } = await startHost({ forked: true, env: { NO_PROXY: "localhost" } });
  const tunnels = [];
  const proxy = await listen(() => ({}));
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    const upstream = connect(new URL(model.url).port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(socket);
  });
  const session = await newSession();
  await session.run("direct");
  await client.call("piSettings.set", { name: "httpProxy", value: proxy.url.replace("//", "//me:hunter2@") });
  await client.call("models.discover", { url: model.url.replace("127.0.0.1", "localhost") });
  expect(tunnels).toEqual([]);
  expect(said(await session.run("proxied")).at(-1)).toBe("You said: proxied");
  expect(tunnels).toEqual([new URL(model.url).host]);
  expect((await ready(client, "piSettings")).values.httpProxy).toBe(proxy.url.replace("//", `//${MASK}@`));

  sandbox.write("agent/auth.json", { groq: { type: "api_key", key: "an-odd-looking-one" } });
  sandbox.write("agent/mcp.log", "rejected an-odd-looking-one at http://me:hunter2@proxy\n");
  const text = await client.call("diagnostics", {});
  expect(text).toMatch(/pi: \d+\.\d+/);
  expect(text).toContain(`rejected ${MASK} at http://${MASK}@proxy`);
});

test("a pi that Electron runs keeps Electron's variable from its commands", async () => {
  const { sandbox, model } = await startHost();
  model.script = ({ messages }) =>
    messages.at(-1).role === "user"
      ? { toolCalls: [{ name: "bash", arguments: { command: "echo [$ELECTRON_RUN_AS_NODE]" } }] }
      : { text: messages.at(-1).text };
  const options = { env: { ...sandbox.env, ELECTRON_RUN_AS_NODE: "1" }, cwd: sandbox.project, stdin: "ignore" };
  expect(
    (await execa(process.execPath, [piScript(true), "-p", "go"], { ...options, extendEnv: false })).stdout.trim(),
  ).toBe("[]");
});

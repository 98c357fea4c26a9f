import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { sessionText, toolCall, toolResult, turns, user } from "../../../test-support/sessions.ts";
import { clientOf, echo, follow, heldReply, said, sessionOf, startHost } from "./harness.ts";

const existing = (sandbox, drafts = turns(1), header = {}) =>
  sandbox.write("agent/sessions/p/s1.jsonl", sessionText(drafts, { cwd: sandbox.project, ...header }));

test("a reply streams, is seen whole by a window that joins late, and ends up in pi's file", async () => {
  const held = heldReply();
  const { host, client, newSession } = await startHost({ script: held.script });
  const list = follow(client, "sessions");
  const session = await newSession();
  await session.prompt("hello");
  await session.view.until(({ reply }) => reply[0]?.text === "So far");
  const late = sessionOf(clientOf(host), session.id);
  expect(await late.view.until(({ reply }) => reply)).toEqual([{ type: "text", text: "So far" }]);
  await list.until(({ activity }) => Object.values(activity)[0] === "running");

  held.release();
  const state = await late.idle();
  expect(said(state)).toEqual(["hello", "So far and the rest."]);
  expect(state).toMatchObject({ reply: [], pending: [], notices: [] });
  expect(
    SessionManager.open(state.path)
      .getEntries()
      .map(({ id }) => id),
  ).toEqual(state.entries.map(({ entry }) => entry.id));
  await list.until(({ sessions, activity }) => sessions[0]?.messageCount === 3 && Object.keys(activity).length === 0);
});

test("browsing starts no engine and changes no byte; long output and images come by reference", async () => {
  const { sandbox, client, engines } = await startHost();
  const content = [
    { type: "text", text: "x".repeat(50_000) },
    { type: "image", mimeType: "image/png", data: "QUJD" },
  ];
  const path = existing(sandbox, [
    ...turns(100),
    toolCall("c", "read", { path: "a" }),
    toolResult("c", "read", content),
  ]);
  const before = readFileSync(path, "utf8");
  const session = sessionOf(client, "s1");
  const { entries, hasEarlier } = await session.idle();
  expect([entries.length, hasEarlier, entries.at(-1).clipped]).toEqual([60, true, true]);
  expect(JSON.stringify(entries.at(-1)).length).toBeLessThan(5000);
  expect((await session.call("entry", { at: entries.at(-1).at })).message.content).toEqual(content);
  const earlier = await session.call("history", { before: entries[0].at, limit: 500 });
  expect([earlier.entries.length, earlier.hasEarlier]).toEqual([142, false]);
  expect(engines).toHaveLength(0);
  expect(readFileSync(path, "utf8")).toBe(before);
});

test("two starts of one session share an engine, and a repeated client id sends once", async () => {
  const { sandbox, host, client, engines } = await startHost();
  const path = existing(sandbox);
  const [byId, byPath] = [sessionOf(client, "s1"), sessionOf(clientOf(host), path)];
  const once = { clientId: "same", text: "one" };
  await Promise.all([byId.call("prompt", once), byId.call("prompt", once), byPath.prompt("two")]);
  await byId.call("prompt", once);
  expect(
    said(await byId.idle())
      .filter((text) => /^(one|two)$/.test(text))
      .sort(),
  ).toEqual(["one", "two"]);
  expect(engines).toHaveLength(1);
});

test("a new session's first two prompts, sent at once, are both in it, in order", async () => {
  const session = await (await startHost()).newSession();
  await Promise.all([session.prompt("first"), session.prompt("second")]);
  expect(said(await session.idle()).filter((text) => !text.startsWith("You"))).toEqual(["first", "second"]);
});

test("Stop keeps earlier bytes and the partial reply, and hands back an undelivered message", async () => {
  const { sandbox, client, model } = await startHost({ script: heldReply().script });
  const path = existing(sandbox, turns(500));
  const before = readFileSync(path, "utf8");
  const session = sessionOf(client, "s1");
  await session.prompt("go");
  await session.view.until(({ reply }) => reply[0]?.text);
  const steering = session.prompt("also this").catch((error) => error);
  await session.call("setThinkingLevel", { level: "low" });
  await session.call("stop");
  expect(await steering).toMatchObject({ code: "cancelled" });
  expect(readFileSync(path, "utf8").startsWith(before)).toBe(true);
  model.script = echo;
  expect(said(await session.run("again")).slice(-4)).toEqual(["go", "So far", "again", "You said: again"]);
});

test("the model and thinking level can be chosen before and after the engine starts", async () => {
  const models = ["a", "b"].map((id) => ({ id, name: id }));
  const { newSession } = await startHost({
    models,
    script: (request) => ({ text: `${request.model} ${request.reasoningEffort}` }),
  });
  const session = await newSession();
  const choose = async (id, level) => {
    await session.call("setModel", { model: { provider: "scripted", id } });
    await session.call("setThinkingLevel", { level });
    return said(await session.run("who?")).at(-1);
  };
  expect([await choose("b", "high"), await choose("a", "low")]).toEqual(["b high", "a low"]);
  await expect(session.call("setModel", { model: { provider: "scripted", id: "z" } })).rejects.toMatchObject({
    code: "model_unavailable",
  });
});

test("a prompt waits for a choice that was made before it", async () => {
  const asked = Promise.withResolvers();
  const slowToSwitch = (pi) =>
    pi.on("model_select", async () => {
      await asked.promise;
      pi.setThinkingLevel("high");
    });
  const { newSession } = await startHost({
    models: ["a", "b"].map((id) => ({ id, name: id })),
    script: (request) => ({ text: `${request.model} ${request.reasoningEffort}` }),
    extensions: [slowToSwitch],
  });
  const session = await newSession();
  await session.call("setThinkingLevel", { level: "low" });
  await session.run("one");
  const chosen = session.call("setModel", { model: { provider: "scripted", id: "b" } });
  const answered = session.run("two");
  await session.call("inspect");
  asked.resolve();
  await chosen;
  expect(said(await answered).at(-1)).toBe("b high");
});

test("one 429 and then success stays busy until it settles", async () => {
  let calls = 0;
  const script = (request) => (calls++ === 0 ? { error: { status: 429, message: "Slow down" } } : echo(request));
  const { sandbox, newSession } = await startHost({ script });
  // Long enough that its start and its end are never merged into one batch.
  sandbox.write("agent/settings.json", { retry: { baseDelayMs: 2000 } });
  const session = await newSession();
  const retrying = session.view.until(({ run }) => run.phase === "retrying" && run);
  expect(said(await session.run("hi"))).toEqual(["hi", "You said: hi"]);
  expect(await retrying).toMatchObject({ attempt: 1, error: expect.stringContaining("429") });
});

test("an unknown id, a missing folder and an empty prompt each name their cause", async () => {
  const { sandbox, client } = await startHost();
  existing(sandbox, turns(1), { cwd: `${sandbox.home}/renamed` });
  await expect(sessionOf(client, "nope").idle()).rejects.toMatchObject({
    code: "not_found",
    message: expect.stringContaining('"nope"'),
  });
  const missing = { code: "folder_missing", message: expect.stringContaining("renamed") };
  await expect(client.call("session.create", { cwd: `${sandbox.home}/renamed` })).rejects.toMatchObject(missing);
  const session = sessionOf(client, "s1");
  await expect(session.prompt("hi")).rejects.toMatchObject(missing);
  await expect(session.prompt(" ")).rejects.toMatchObject({ code: "bad_request" });
  expect(await session.idle()).toMatchObject({ folderMissing: true, pending: [], entries: { length: 2 } });
});

test("a torn tail is still whole history after a prompt and a reopen", async () => {
  const { sandbox, client } = await startHost();
  const path = existing(sandbox);
  appendFileSync(path, '{"type":"message"');
  const state = await sessionOf(client, "s1").run("more");
  expect(said(state)).toEqual(["question 1", "answer 1", "more", "You said: more"]);
  expect(SessionManager.open(path).getBranch()).toHaveLength(state.entries.length);
});

test("a version 1 file is backed up before pi upgrades it", async () => {
  const { sandbox, client } = await startHost();
  const path = existing(
    sandbox,
    turns(1).map((draft) => ({ ...draft, id: undefined, parentId: undefined })),
    { version: undefined },
  );
  const before = readFileSync(path, "utf8");
  expect(said(await sessionOf(client, "s1").run("more"))).toEqual(["question 1", "answer 1", "more", "You said: more"]);
  const backups = `${sandbox.agentDir}/workbench/backups`;
  expect(readdirSync(backups).map((name) => readFileSync(`${backups}/${name}`, "utf8"))).toEqual([before]);
});

test("another program's turns appear, with or without an engine, and the next prompt follows them", async () => {
  const { sandbox, client } = await startHost({
    script: ({ messages }) => ({ text: `${messages.filter(({ role }) => role === "user").length} prompts` }),
  });
  const path = existing(sandbox);
  const session = sessionOf(client, "s1");
  await session.idle();
  for (const [text, expected] of [
    ["outside 1", "3 prompts"],
    ["outside 2", "5 prompts"],
  ]) {
    SessionManager.open(path).appendMessage(user(text).message);
    await session.view.until((state) => said(state).at(-1) === text);
    expect(said(await session.run("count")).at(-1)).toBe(expected);
  }
  expect(session.view.state.notices).toEqual([]);
});

test.each(["with", "without"])(
  "turns that another program leaves behind get a notice, %s an engine",
  async (engine) => {
    const { sandbox, client } = await startHost();
    const path = existing(sandbox);
    const stale = SessionManager.open(path);
    if (engine === "without") SessionManager.open(path).appendMessage(user("mine").message);
    const session = sessionOf(client, "s1");
    await (engine === "with" ? session.run("mine") : session.idle());
    stale.appendMessage(user("from an old leaf").message);
    const { notices } = await session.view.until((state) => state.notices.length > 0 && state);
    expect(notices.map(({ message }) => message)).toEqual([expect.stringMatching(/on another branch/)]);
  },
);

test("another program's write during a run stops it and says so", async () => {
  const session = await (await startHost({ script: heldReply().script })).newSession();
  await session.prompt("go");
  const { path } = await session.view.until((state) => state.reply[0]?.text && state);
  SessionManager.open(path).appendMessage(user("outside").message);
  expect((await session.idle()).notices[0].message).toMatch(/Another program wrote/);
  expect(readFileSync(path, "utf8")).toMatch(/outside[\s\S]*So far/);
});

test("a session deleted while its engine is idle refuses the next prompt", async () => {
  const session = await (await startHost()).newSession();
  rmSync((await session.run("hi")).path);
  await expect(session.prompt("more")).rejects.toThrow(/was deleted/);
});

test("a second host cannot write to a session that the first holds", async () => {
  const { host, newHost, newSession } = await startHost();
  const first = await newSession();
  await first.run("mine");
  const second = sessionOf(clientOf(await newHost()), first.id);
  await expect(second.prompt("no, mine")).rejects.toMatchObject({ code: "session_busy" });
  await host.close();
  expect(said(await second.run("now mine")).at(-1)).toBe("You said: now mine");
});

test("the longest idle engine retires past the limit, and its session carries on with a new one", async () => {
  const { engines, newSession } = await startHost({ idle: { maxIdle: 1 } });
  const [first, second] = [await newSession(), await newSession()];
  await first.run("one");
  await second.run("two");
  await engines[0].ended;
  expect(said(await first.run("three"))).toEqual(["one", "You said: one", "three", "You said: three"]);
  expect(first.view.state.notices).toEqual([]);
});

import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { sessionText, turns } from "../../../test-support/sessions.ts";
import { connect } from "../src/client/index.ts";
import { fromIpc } from "../src/processes/ipc-port.ts";
import { clientOf, follow, heldReply, PIXEL, said, sessionOf, startHost } from "./harness.ts";

const image = { name: "dot.png", mimeType: "image/png", base64: PIXEL };

async function mortalHost({ sandbox }) {
  const child = fork(`${import.meta.dirname}/mortal-host.mjs`, { env: sandbox.env, execArgv: ["--no-warnings"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const client = connect(fromIpc(child));
  const { id } = await client.call("session.create", { cwd: sandbox.project });
  return { session: sessionOf(client, id), kill: () => child.kill("SIGKILL") && once(child, "exit") };
}

test("a new session's draft, image and mode are back after a restart, in that session only", async () => {
  const { client, host, newHost, newSession, sandbox } = await startHost();
  const [session, other] = [await newSession(), await newSession()];
  const attachments = [await client.call("attachments.add", image)];
  await session.call("setMode", { mode: "plan" });
  await session.call("setDraft", { text: "later", attachments, origin: "w1" });
  expect((await other.idle()).draft.text).toBe("");
  await host.close();
  const next = clientOf(await newHost());
  expect(await sessionOf(next, session.id).idle()).toMatchObject({
    mode: "plan",
    draft: { text: "later", attachments, origin: "w1" },
  });
  expect(await next.call("attachments.read", { id: attachments[0].id })).toEqual({ base64: PIXEL });
  expect(await follow(next, "sessions").until(({ unsaved }) => unsaved[0])).toEqual({
    id: session.id,
    cwd: sandbox.project,
    title: "later",
  });
});

test("a deleted session's draft is kept until the session is purged", async () => {
  const { client, sandbox } = await startHost();
  sandbox.write("agent/sessions/p/s1.jsonl", sessionText(turns(1), { cwd: sandbox.project }));
  const session = sessionOf(client, "s1");
  await session.call("setDraft", { text: "unsent", attachments: [], origin: "w1" });
  await client.call("trash.restore", { trashId: (await session.call("delete")).trashId });
  expect((await sessionOf(client, "s1").idle()).draft.text).toBe("unsent");
  await client.call("trash.purge", { trashId: (await session.call("delete")).trashId });
  expect(readdirSync(`${sandbox.agentDir}/workbench/composer`)).toEqual([]);
});

test("what is typed while a prompt is on its way stays in the draft", async () => {
  const session = await (await startHost()).newSession();
  await session.call("setDraft", { text: "A", origin: "w1" });
  const sent = session.prompt("A");
  await session.call("setDraft", { text: "B", origin: "w1" });
  await sent;
  expect((await session.idle()).draft.text).toBe("B");
});

test("a session that waits on trust is listed, and New session gives another", async () => {
  const { client, sandbox } = await startHost();
  sandbox.write("project/.pi/settings.json", {});
  const create = async () => (await client.call("session.create", { cwd: sandbox.project })).id;
  const id = await create();
  expect(await create()).toBe(id);
  const session = sessionOf(client, id);
  const sent = session.prompt("first");
  const list = follow(client, "sessions");
  await list.until(
    ({ unsaved: [first] }) => first?.id === id && first.title === "first" && first.activity === "waiting",
  );
  expect(await create()).not.toBe(id);
  await session.answer({ choice: "no" });
  await sent;
  await list.until(({ unsaved }) => unsaved.length === 0);
});

test("if the host dies before a prompt is saved, it is in the draft once, and is not sent again", async () => {
  const started = await startHost();
  started.sandbox.write("project/.pi/settings.json", {});
  const { session, kill } = await mortalHost(started);
  session.call("prompt", { clientId: "p", text: "precious" }).catch(() => {});
  await session.request();
  await session.call("setDraft", { text: "typed since", origin: "w1" });
  await kill();
  for (let restart = 0; restart < 2; restart++) {
    const host = await started.newHost();
    const again = sessionOf(clientOf(host), session.id);
    await again.call("prompt", { clientId: "p", text: "precious" });
    expect(await again.idle()).toMatchObject({ path: null, draft: { text: "precious\n\ntyped since", origin: "" } });
    await host.close();
  }
  expect(started.engines).toEqual([]);
});

test("if the host dies during a reply, the prompt stays in the file, a steer returns, and the queue is paused", async () => {
  const started = await startHost({ script: heldReply().script });
  const { session, kill } = await mortalHost(started);
  await session.prompt("go");
  await session.view.until(({ reply }) => reply[0]?.text);
  session.prompt("steer").catch(() => {});
  await session.queue("add", { clientId: "q", text: "next" });
  await kill();
  const again = sessionOf(clientOf(await started.newHost()), session.id);
  const state = await again.view.until((state) => said(state).length === 2 && state);
  expect(said(state)).toEqual(["go", "So far"]);
  expect(state).toMatchObject({ draft: { text: "steer" }, queue: { paused: true, items: [{ text: "next" }] } });
});

test("an unreadable draft is kept aside and reported", async () => {
  const { newSession, host, newHost, sandbox } = await startHost();
  const session = await newSession();
  await session.run("hi");
  await host.close();
  const folder = `${sandbox.agentDir}/workbench/composer`;
  writeFileSync(`${folder}/${readdirSync(folder)[0]}`, '{"version":1,"dra');
  const { notices } = await sessionOf(clientOf(await newHost()), session.id).idle();
  expect(readFileSync(/kept as (.*)\.$/.exec(notices[0].message)[1], "utf8")).toBe('{"version":1,"dra');
});

test("an image goes to pi as an image, and another file by a path that the agent may read", async () => {
  const script = ({ prompt, toolResults }) =>
    toolResults[0]
      ? { text: toolResults[0] }
      : { toolCalls: [{ name: "read", arguments: { path: /Attached file: (\S+\.txt)/.exec(prompt)[1] } }] };
  const { client, newSession } = await startHost({ script });
  const notes = { name: "../my notes\n.txt", mimeType: "text/plain", base64: btoa("the notes") };
  const attachments = [await client.call("attachments.add", image), await client.call("attachments.add", notes)];
  const session = await newSession();
  await session.call("prompt", { clientId: "p", text: "", attachments });
  const state = await session.idle();
  expect(state.entries.find(({ entry }) => entry.message?.role === "user").entry.message.content[1]).toMatchObject({
    type: "image",
  });
  expect(said(state).at(-1)).toBe("the notes");
});

test("an attachment past the limit is refused, and only old unused ones are swept", async () => {
  const { client, host, newHost, newSession, sandbox } = await startHost();
  await expect(client.call("attachments.add", { ...image, base64: "A".repeat(45_000_000) })).rejects.toMatchObject({
    code: "too_large",
  });
  const add = () => client.call("attachments.add", { ...image, mimeType: "text/plain" });
  const [unused, drafted, sent, recent] = [await add(), await add(), await add(), await add()];
  const session = await newSession();
  await session.call("prompt", { clientId: "p", text: "see", attachments: [sent] });
  await session.call("setDraft", { text: "", attachments: [drafted], origin: "" });
  await host.close();
  const folderOf = ({ id }) => `${sandbox.agentDir}/workbench/attachments-v1/${id}`;
  for (const old of [unused, drafted, sent]) utimesSync(folderOf(old), 0, 0);
  await (await newHost()).close();
  expect([unused, drafted, sent, recent].map((file) => existsSync(folderOf(file)))).toEqual([false, true, true, true]);
});

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sessionLines, turns, user } from "../../../test-support/sessions.ts";
import { follow, heldReply, said, sessionOf, startHost } from "./harness.ts";

const recite = ({ messages }) => ({
  text: messages
    .slice(1)
    .map(({ text }) => text)
    .join("|"),
});

async function withSession(change = (lines) => lines) {
  const host = await startHost({ script: recite });
  const lines = change(sessionLines(turns(2), { cwd: host.sandbox.project }));
  const path = host.sandbox.write("agent/sessions/p/s1.jsonl", `${lines.join("\n")}\n`);
  return { ...host, path, session: sessionOf(host.client, "s1") };
}

test("during a run, a name and a label drop no turn, and delete and relocate are refused", async () => {
  const { model, client, session, path, sandbox } = await withSession();
  const held = heldReply();
  model.script = held.script;
  await session.prompt("go");
  await session.view.until(({ reply }) => reply?.length > 0);
  await session.call("rename", { name: "Busy" });
  await session.call("label", { entryId: "e1", label: "start" });
  await expect(session.call("delete")).rejects.toMatchObject({ code: "session_busy" });
  await expect(session.call("relocate", { cwd: sandbox.home })).rejects.toMatchObject({ code: "session_busy" });
  held.release();
  await session.idle();

  await follow(client, "sessions").until(({ sessions }) => sessions[0]?.name === "Busy");
  expect((await session.call("outline")).labels).toEqual({ e1: "start" });
  expect((await session.call("export", { format: "md" })).text).toMatch(/question 1.*go.*So far and the rest/s);
  const before = readFileSync(path, "utf8");
  const { trashId } = await session.call("delete");
  expect(existsSync(path)).toBe(false);
  await client.call("trash.restore", { trashId });
  expect(readFileSync(path, "utf8")).toBe(before);
});

test("a damaged session is refused untouched, and continues whole once repaired", async () => {
  const { client, session, path } = await withSession((lines) => lines.with(2, '{"type":"mess'));
  const before = readFileSync(path, "utf8");
  await expect(session.prompt("go")).rejects.toMatchObject({ code: "damaged" });
  expect(await session.call("check")).toContainEqual(expect.objectContaining({ line: 3, kind: "torn" }));
  expect(readFileSync(path, "utf8")).toBe(before);
  expect(readFileSync((await session.call("repair")).backup, "utf8")).toBe(before);
  expect(said(await sessionOf(client, "s1").run("go")).at(-1)).toBe("question 1|question 2|answer 2|go");
});

test("a session that has run continues in the folder that it is relocated to", async () => {
  const { client, session, sandbox } = await withSession();
  await session.run("here");
  const cwd = `${sandbox.home}/moved`;
  await expect(session.call("relocate", { cwd })).rejects.toMatchObject({ code: "folder_missing" });
  mkdirSync(cwd);
  const { path } = await session.call("relocate", { cwd });
  const state = await sessionOf(client, "s1").run("there");
  expect(state).toMatchObject({ cwd, path });
  expect(said(state).at(-1)).toMatch(/^question 1.*here.*there$/);
});

test("an upload that is not a session is refused by its own name", async () => {
  const { client } = await startHost();
  const upload = { name: "server.jsonl", base64: btoa('{"level":"info"}\n') };
  await expect(client.call("sessions.import", upload)).rejects.toMatchObject({
    code: "not_a_session",
    message: expect.stringMatching(/^server\.jsonl /),
  });
});

test("a search waits for the whole first index", async () => {
  const { client, sandbox } = await startHost();
  for (let i = 0; i < 300; i++) {
    const lines = sessionLines([user("pelican"), ...turns(150)], { id: `s${i}` });
    sandbox.write(`agent/sessions/p/s${i}.jsonl`, `${lines.join("\n")}\n`);
  }
  expect(await client.call("sessions.search", { query: "pelican", limit: 1000 })).toHaveLength(300);
});

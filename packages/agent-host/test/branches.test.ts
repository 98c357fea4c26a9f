import { expect, test } from "vitest";
import { clientOf, echo, heldReply, PIXEL, said, sessionOf, startHost } from "./harness.ts";

const idOf = ({ entries }, text) => entries.find((placed) => said({ entries: [placed] })[0] === text).entry.id;
const command = (handler) => (pi) => pi.registerCommand("do", { handler: (args, ctx) => handler(ctx, args) });

async function twoTurns(options) {
  const started = await startHost(options);
  const session = await started.newSession();
  await session.run("one");
  return { ...started, session, state: await session.run("two") };
}

test("resending the first prompt branches above it, with its image and the current mode", async () => {
  const { client, newSession } = await startHost();
  const session = await newSession();
  const attachments = [await client.call("attachments.add", { name: "a.png", mimeType: "image/png", base64: PIXEL })];
  await session.call("prompt", { clientId: "1", text: "one", attachments });
  const replaces = idOf(await session.idle(), "one");
  await session.call("setMode", { mode: "plan" });
  await session.call("prompt", { clientId: "2", text: "better", replaces });
  const state = await session.idle();
  expect(said(state)).toEqual(["better", expect.stringContaining("You said: better")]);
  expect(state.mode).toBe("plan");
  expect(state.entries.find(({ entry }) => entry.message?.role === "user").entry.message.content[1].type).toBe("image");
  expect((await session.call("tree")).map(({ id }) => id)).toContain(replaces);
  expect(await session.call("navigate", { entryId: replaces })).toMatchObject({
    editorText: expect.stringMatching(/^one/),
    images: [{ mimeType: "image/png", data: PIXEL }],
  });
});

test("a resend that is stopped before it is sent leaves the session on its branch", async () => {
  const entered = Promise.withResolvers();
  const stall = (pi) =>
    pi.on("input", ({ text }) => (text === "better" ? new Promise(() => entered.resolve()) : undefined));
  const { session, state } = await twoTurns({ extensions: [stall] });
  const resent = session
    .call("prompt", { clientId: "r", text: "better", replaces: idOf(state, "two") })
    .catch((error) => error);
  await entered.promise;
  await session.call("stop");
  expect((await resent).code).toBe("cancelled");
  expect(said(await session.run("three"))).toEqual([...said(state), "three", "You said: three"]);
});

test("a switch of branch outlasts the host", async () => {
  const { session, state, host, newHost } = await twoTurns();
  expect(await session.call("navigate", { entryId: idOf(state, "two") })).toEqual({ editorText: "two", images: [] });
  expect(said(session.view.state)).toEqual(["one", "You said: one"]);
  await host.close();
  const again = sessionOf(clientOf(await newHost()), session.id);
  expect(said(await again.idle())).toEqual(["one", "You said: one"]);
  await again.call("navigate", { entryId: idOf(state, "You said: two") });
  expect(said(again.view.state)).toEqual(said(state));
  await expect(again.call("navigate", { entryId: "nope" })).rejects.toMatchObject({ code: "not_found" });
});

test("a switch can summarise the branch it leaves, and Stop cancels that", async () => {
  const { session, state, model } = await twoTurns();
  const target = { entryId: idOf(state, "You said: one"), summarize: true };
  model.script = heldReply().script;
  const stopped = session.call("navigate", target).catch((error) => error);
  await session.view.until(({ run }) => run.phase === "summarising");
  await session.call("stop");
  expect((await stopped).code).toBe("cancelled");
  model.script = () => ({ text: "The gist." });
  await session.call("navigate", target);
  expect((await session.idle()).entries.at(-1).entry).toMatchObject({
    type: "branch_summary",
    summary: expect.stringContaining("The gist."),
  });
});

test("a compaction shows for as long as it takes, and earlier turns stay readable", async () => {
  const { sandbox, model, newSession } = await startHost();
  sandbox.write("agent/settings.json", { compaction: { keepRecentTokens: 1 } });
  const session = await newSession();
  await session.run("one");
  await session.run("two");
  const held = heldReply();
  model.script = held.script;
  const compacted = session.call("compact", { instructions: "Be brief." });
  await session.view.until(({ run }) => run.phase === "compacting");
  await session.queue("add", { clientId: "q", text: "three" });
  model.script = echo;
  held.release();
  await compacted;
  const state = await session.view.until((state) => said(state).length === 6 && state);
  expect(state.entries.map(({ entry }) => entry.type)).toContain("compaction");
});

test.each([
  ["newSession", (ctx, _id, options) => ctx.newSession(options), []],
  ["fork", (ctx, id, options) => ctx.fork(id, options), ["one", "You said: one"]],
])("an extension's %s moves the engine, and windows can follow", async (_name, replace, kept) => {
  const withSession = (ctx) => ctx.sendUserMessage("hello");
  const { session, state, client, engines } = await twoTurns({
    extensions: [command((ctx, id) => replace(ctx, id, { withSession }))],
  });
  const moved = session.view.until(({ movedTo }) => movedTo);
  await session.prompt(`/do ${idOf(state, "two")}`);
  const next = sessionOf(client, await moved);
  await next.idle();
  expect(said(await next.run("more"))).toEqual([...kept, "hello", "You said: hello", "more", "You said: more"]);
  expect(engines).toHaveLength(1);
  expect(said(await session.run("back"))).toEqual([...said(state), "back", "You said: back"]);
  await session.view.until(({ movedTo }) => movedTo === null);
});

test("an extension can switch to a saved session, but not to one that an engine holds", async () => {
  const { session, state, newSession, client, host, newHost } = await twoTurns({
    extensions: [command((ctx, path) => ctx.switchSession(path))],
  });
  const other = await newSession();
  await other.run("other");
  expect((await other.run(`/do ${state.path}`)).notices[0].message).toContain("has this session open");
  client.close();
  await host.close();
  const next = clientOf(await newHost());
  const again = sessionOf(next, other.id);
  const moved = again.view.until(({ movedTo }) => movedTo);
  await again.prompt(`/do ${state.path}`);
  expect(await moved).toBe(session.id);
  expect(said(await sessionOf(next, session.id).run("three"))).toEqual([...said(state), "three", "You said: three"]);
});

test("an extension can switch branch", async () => {
  const { session, state } = await twoTurns({ extensions: [command((ctx, id) => ctx.navigateTree(id))] });
  expect(said(await session.run(`/do ${idOf(state, "You said: one")}`))).toEqual(["one", "You said: one"]);
});

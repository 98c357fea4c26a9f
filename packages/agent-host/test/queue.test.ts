import { expect, test } from "vitest";
import { clientOf, echo, follow, heldReply, said, sessionOf, startHost } from "./harness.ts";

async function running(...queued) {
  const held = heldReply();
  const started = await startHost({ script: (request) => (request.prompt === "go" ? held.script() : echo(request)) });
  const session = await started.newSession();
  await session.prompt("go");
  await session.view.until(({ reply }) => reply[0]?.text);
  for (const text of queued) await session.queue("add", { clientId: text, text });
  return { ...started, session, held };
}
const texts = ({ queue }) => queue.items.map(({ text }) => text);

test("the queue is edited under a revision, and drains in order as one stretch of activity", async () => {
  const { session, held, client } = await running("a", "b", "c");
  const activity = [];
  client.subscribe(
    "sessions",
    {},
    { next: (_state, deltas) => activity.push(...deltas.flatMap(({ fields }) => fields?.activity ?? [])) },
  );
  const list = follow(client, "sessions");
  const revision = () => session.view.state.queue.revision;
  const stale = revision();
  await session.queue("add", { clientId: "a", text: "a" });
  await session.queue("move", { revision: revision(), id: "c", index: 0 });
  await expect(session.queue("remove", { revision: stale, id: "b" })).rejects.toMatchObject({ code: "conflict" });
  await session.queue("remove", { revision: revision(), id: "b" });
  await expect(session.queue("edit", { revision: revision(), id: "a", text: " " })).rejects.toThrow(/empty/);
  await session.queue("edit", { revision: revision(), id: "a", text: "A" });
  expect(texts(session.view.state)).toEqual(["c", "A"]);
  await list.until(({ activity }) => Object.keys(activity).length === 1);
  held.release();
  await list.until(({ activity }) => Object.keys(activity).length === 0);
  expect(said(await session.idle()).slice(2)).toEqual(["c", "You said: c", "A", "You said: A"]);
  expect(activity).toEqual([{}]);
});

test("Stop pauses the queue, a restart keeps it paused, and resuming sends it", async () => {
  const { session, host, newHost } = await running("a", "b");
  await session.call("stop");
  expect((await session.idle()).queue).toMatchObject({ paused: true, items: [{ id: "a" }, { id: "b" }] });
  await host.close();
  const again = sessionOf(clientOf(await newHost()), session.id);
  expect(await again.view.until(({ queue }) => queue)).toMatchObject({
    paused: true,
    items: [{ id: "a" }, { id: "b" }],
  });
  await again.queue("resume");
  await again.view.until((state) => said(state).at(-1) === "You said: b");
  expect(again.view.state.queue).toMatchObject({ paused: false, items: [] });
});

test("a run that fails pauses the queue", async () => {
  const { session, held, model } = await running("a", "b");
  model.script = () => ({ error: { status: 400, message: "No." } });
  held.release();
  expect(texts(await session.view.until((state) => state.queue.paused && state))).toEqual(["b"]);
});

test("an item that cannot be sent returns to the head of the queue, with the reason", async () => {
  const session = await (await startHost({ noModel: true })).newSession();
  await session.queue("add", { clientId: "a", text: "a" });
  const state = await session.view.until((state) => state.notices[0] && state);
  expect(state).toMatchObject({
    queue: { paused: true, items: [{ text: "a" }] },
    notices: [{ message: expect.stringContaining("No model") }],
  });
});

test("a settled run is unread until it is marked read, across a restart", async () => {
  const { newSession, host, newHost, client } = await startHost();
  const session = await newSession();
  const { path } = await session.run("hi");
  await follow(client, "sessions").until(({ unread }) => unread[0] === path);
  await host.close();
  const next = clientOf(await newHost());
  const list = follow(next, "sessions");
  await list.until(({ unread }) => unread[0] === path);
  await next.call("session.markRead", { session: session.id });
  await list.until(({ unread }) => unread.length === 0);
});

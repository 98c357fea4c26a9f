import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { Client, connect } from "../src/client/index.ts";
import { Feed, fromMessagePort, method, returns, serve, topic } from "../src/protocol/index.ts";
import { follow, sessionOf, startHost } from "./harness.ts";

const log = { reduce: (state, delta) => [...state, delta] };
const table = {
  log: topic(z.object({}), log),
  double: method(z.object({ n: z.number() }), returns()),
  wait: method(z.object({})),
};

function setUp(alter = (text) => text) {
  const feed = new Feed(log, []);
  const signals = [];
  const ports = [];
  const handlers = {
    log: () => feed,
    double: ({ n }) => n * 2,
    wait: (_params, signal) => new Promise(() => signals.push(signal)),
  };
  const client = new Client(table, () => {
    const { port1, port2 } = new MessageChannel();
    ports.push(port1);
    const port = fromMessagePort(port1);
    serve({ ...port, send: (text) => alter(text) && port.send(alter(text)) }, table, handlers);
    return fromMessagePort(port2);
  });
  onTestFinished(() => client.close());
  return { client, feed, signals, ports };
}

test("calls are validated against the table", async () => {
  const { client } = setUp();
  expect(await client.call("double", { n: 2 })).toBe(4);
  await expect(client.call("double", { n: "2" })).rejects.toMatchObject({
    code: "bad_request",
    message: expect.stringContaining("at n"),
  });
  await expect(client.call("constructor", {})).rejects.toMatchObject({ code: "bad_request" });
});

test("cancelling a call aborts its handler", async () => {
  const { client, signals } = setUp();
  const controller = new AbortController();
  const outcome = client.call("wait", {}, controller.signal).catch((error) => error);
  await client.call("double", { n: 1 });
  controller.abort();
  expect(await outcome).toMatchObject({ code: "cancelled" });
  await expect.poll(() => signals[0].aborted).toBe(true);
});

test("a gap in the deltas brings a new snapshot", async () => {
  const { client, feed } = setUp((text) => (text.includes('"deltas":["lost"]') ? "" : text));
  const view = follow(client, "log");
  await view.until(() => true);
  feed.emit("lost");
  await client.call("double", { n: 1 });
  feed.emit("next");
  expect(await view.until((state) => state.includes("next") && state)).toEqual(["lost", "next"]);
});

test("after a lost connection, calls fail and subscriptions catch up", async () => {
  const { client, feed, ports } = setUp();
  const view = follow(client, "log");
  await view.until(() => true);
  const outcome = client.call("wait", {}).catch((error) => error);
  ports[0].close();
  expect(await outcome).toMatchObject({ code: "disconnected" });
  feed.emit("while away");
  expect(await view.until((state) => state[0])).toBe("while away");
});

test("another protocol version is refused with both numbers", async () => {
  const { client } = setUp((text) => text.replace('"version":1', '"version":99'));
  await expect(client.call("double", { n: 1 })).rejects.toMatchObject({
    code: "version_mismatch",
    message: expect.stringMatching(/99.* 1\b/),
  });
});

test.each(["not json", "null", '{"type":"call"}'])("the message %s gets an error", async (text) => {
  const { port1, port2 } = new MessageChannel();
  serve(fromMessagePort(port1), {}, {});
  port2.postMessage(text);
  expect(JSON.parse((await once(port2, "message"))[0]).error.code).toBe("bad_request");
  port2.close();
});

test("a streamed reply crosses the port once, whatever its length", async () => {
  const text = "word ".repeat(20_000);
  const { host, newSession } = await startHost({ script: () => ({ text }) });
  const session = await newSession();
  const { port1, port2 } = new MessageChannel();
  let bytes = 0;
  port2.on("message", (message) => {
    bytes += message.length;
  });
  host.attach(fromMessagePort(port1));
  const client = connect(fromMessagePort(port2));
  onTestFinished(() => client.close());
  await sessionOf(client, session.id).run("go");
  expect(bytes).toBeGreaterThan(text.length);
  expect(bytes).toBeLessThan(text.length * 1.5);
});

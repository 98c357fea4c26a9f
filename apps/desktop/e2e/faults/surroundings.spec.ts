import { once } from "node:events";
import { globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import WebSocket from "ws";
import { processesOn } from "../../../../test-support/processes.ts";
import { echo, heldReply } from "../../../../test-support/scripts.ts";
import { bin, controls, startProgram } from "../fixtures.ts";
import { finish } from "./scenarios.ts";
import { expect, soon, test } from "./world.ts";

const mounting = (...mounts) => ["bwrap", "--dev-bind", "/", "/", "--die-with-parent", ...mounts];

test("a full disk refuses a prompt and keeps it, and the session goes on whole once there is room", async ({
  world,
  sandbox,
}) => {
  const session = world.newSession();
  const earlier = readFileSync(session.path, "utf8");
  const seed = join(sandbox.home, "seed");
  const copy = ["sh", "-c", `cp -a ${seed}/. ${sandbox.agentDir}; exec "$@"`, "sh"];
  await world.startHost(
    mounting("--bind", sandbox.agentDir, seed, "--size", "16000000", "--tmpfs", sandbox.agentDir, ...copy),
  );
  const { pid } = processesOn(sandbox.agentDir).find(({ command }) => command.startsWith(process.execPath));
  const inside = (path) => `/proc/${pid}/root${path}`;
  const filler = inside(join(sandbox.agentDir, "filler"));
  await world.show(session.id);
  const { send, log, composer, button } = world.window;
  const held = heldReply("So far", " and more".repeat(2000));
  world.model.script = held.script;
  await send("while there is room");
  await expect(log).toContainText("So far");

  expect(() => writeFileSync(filler, Buffer.alloc(16_000_000))).toThrow("ENOSPC");
  held.release();
  await expect(button("Stop")).toBeHidden();
  await expect(world.page.getByRole("alert").first()).toContainText(/no space/i);
  await expect(log).toContainText("So far and more");
  world.model.script = echo;
  await send("while it is full");
  await soon(composer).toHaveValue("while it is full");

  rmSync(filler);
  await composer.press("Enter");
  await expect(log).toContainText("You said: while it is full");
  expect(readFileSync(inside(session.path), "utf8").startsWith(earlier)).toBe(true);
  const texts = world.readWithPi(inside(session.path)).map(({ text }) => text);
  expect(texts.filter((text) => /^(question|while)/.test(text))).toHaveLength(5);
  expect(texts.filter((text) => text.startsWith("So far and more"))).toHaveLength(1);
});

test("a read-only agent folder can be listed, read and searched, and a prompt stays in the composer", async ({
  world,
  sandbox,
}) => {
  const session = world.newSession();
  await world.startHost(mounting("--ro-bind", sandbox.agentDir, sandbox.agentDir));
  await world.show(session.id);
  const { send, log, composer, sidebar } = world.window;
  await expect(sidebar).toContainText("question 1");
  await expect(log).toContainText("answer 3");
  expect(await world.client.call("sessions.search", { query: '"answer 2"' })).toHaveLength(1);
  await send("cannot be saved");
  await soon(world.page.getByRole("alert").first()).toContainText(/read-only/i);
  await soon(composer).toHaveValue("cannot be saved");
});

test("a corrupt cache, every file of it, is rebuilt", async ({ world, sandbox }) => {
  const session = world.newSession();
  await world.startHost();
  await world.say(session.id, "pelican");
  await finish(world, session);
  const search = () => world.client.call("sessions.search", { query: "pelican", role: "user" });
  expect(await search()).toHaveLength(1);
  await world.host.quit();
  const files = globSync(join(sandbox.agentDir, "workbench/cache/**")).filter((path) => statSync(path).isFile());
  expect(files.length).toBeGreaterThan(1);
  for (const path of files) writeFileSync(path, readFileSync(path).fill("junk", statSync(path).size >> 2));
  await world.startHost();
  await world.show(session.id);
  await soon(world.window.sidebar).toContainText("question 1");
  expect(await search()).toHaveLength(1);
});

test("a model that hangs, drops or sends nonsense ends its run with a reason, and the session goes on", async ({
  world,
  sandbox,
}) => {
  const chunk = (delta) => `data: ${JSON.stringify({ choices: [{ index: 0, delta }] })}\n\n`;
  const replies = {
    html: (response) => response.end("<html>Sign in to the hotel's network</html>"),
    garbled: (response) => response.end(`${chunk({ content: "Before" })}data: {"choices": [\n\n`),
    shapes: (response) => response.end(`${chunk({ content: 7, tool_calls: [null] })}data: null\n\n`),
    drops: (response) => response.write(chunk({ content: "Half of" }), () => response.destroy()),
    hangs: (response) => response.write(chunk({ content: "Waiting" })),
    sound: (response) =>
      response.end(`${chunk({ content: "Sound again" }).replace("}]", ',"finish_reason":"stop"}]')}data: [DONE]\n\n`),
  };
  let reply = replies.sound;
  const server = createServer((_request, response) => reply(response.setHeader("content-type", "text/event-stream")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const scripted = {
    baseUrl: `http://127.0.0.1:${server.address().port}`,
    api: "openai-completions",
    apiKey: "x",
    models: [{ id: "scripted" }],
  };
  sandbox.write("agent/models.json", { providers: { scripted } });
  const session = world.newSession();
  const earlier = readFileSync(session.path, "utf8");
  await world.startHost();
  await world.show(session.id);
  const ends = {};
  for (const [name, send] of Object.entries(replies)) {
    reply = send;
    await world.say(session.id, name);
    if (name === "hangs")
      await expect(world.window.log)
        .toContainText("Waiting")
        .then(() => world.window.button("Stop").click());
    await finish(world, session);
    await world.expectWindowTrue(session);
    ends[name] = JSON.parse(
      readFileSync(session.path, "utf8")
        .split("\n")
        .findLast((line) => line.includes('"stopReason"')),
    ).message.stopReason;
  }
  expect(ends).toEqual({
    html: "error",
    garbled: "error",
    shapes: "error",
    drops: "error",
    hangs: "aborted",
    sound: "stop",
  });
  await world.expectNothingLost(session, earlier);
  server.closeAllConnections();
  server.close();
});

test("eight tabs on two launches send at once, and all show the one session", async ({ world, sandbox, context }) => {
  test.slow();
  const session = world.newSession();
  const earlier = readFileSync(session.path, "utf8");
  await world.startHost();
  const second = await startProgram([bin, "web", "--no-open", "--port", "0"], sandbox.env);
  const tabs = [];
  for (let i = 0; i < 8; i++) {
    const page = await context.newPage();
    await page.goto(`${i % 2 ? second.firstLine : world.url}&session=${session.id}`);
    tabs.push(controls(page));
  }
  const sending = tabs.map((_, i) => {
    const client = world.clientAt(new URL(i % 2 ? second.firstLine : world.url));
    world.prompts.get(session.id).set(`from tab ${i}`, true);
    return client
      .call("session.prompt", { session: session.id, text: `from tab ${i}`, clientId: `${i}` })
      .finally(() => client.close());
  });
  await Promise.all(sending);
  await finish(world, session);
  await world.expectNothingLost(session, earlier);
  const last = world.readWithPi(session.path).at(-1).text;
  for (const { log } of tabs) await expect(log).toContainText(last);
  await tabs[0].composer.fill("typed in one");
  await expect(tabs[7].composer).toHaveValue("typed in one");
});

test("a client that stops reading is cut off, and holds nobody up", async ({ world }) => {
  const session = world.newSession();
  await world.startHost();
  const stalled = new WebSocket(`ws://${world.url.host}/port${world.url.search}`);
  await once(stalled, "open");
  stalled.send(JSON.stringify({ type: "hello", version: 1 }));
  stalled.send(JSON.stringify({ type: "subscribe", id: 1, name: "session", params: { session: session.id } }));
  await once(stalled, "message");
  stalled.pause();
  for (let i = 0; i < 80; i++) {
    await world.client.call("session.setDraft", {
      session: session.id,
      text: `${i} `.padEnd(2_000_000, "x"),
      origin: "",
    });
    await world.until(session.id);
  }
  await world.client.call("session.setDraft", { session: session.id, text: "", origin: "" });
  await world.say(session.id, "still here");
  await finish(world, session);
  stalled.resume();
  await once(stalled, "close");
});

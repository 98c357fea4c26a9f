// Each scenario gets ready, starts something for a fault to land in, and says what must hold afterwards.
// `withinMs` is about how long that something takes, so that faults land before, in and after it.
// `landed` says whether it has been done, for when nobody is left to hear the answer.
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { echo } from "../../../../test-support/scripts.ts";
import { toolCall, toolResult, turns } from "../../../../test-support/sessions.ts";
import { expect, soon } from "./world.ts";

const isAtRest = ({ run, pending }) => run.phase === "idle" && pending.length === 0;
const read = (path) => readFileSync(path, "utf8");
/** Large enough for copying it to take a while. */
const bulky = () => [
  ...turns(1),
  toolCall("c", "read", {}),
  toolResult("c", "read", "x".repeat(4_000_000)),
  ...turns(2),
];

const writing = (paths, content) => (request) =>
  request.toolResults.length > 0
    ? echo(request)
    : { toolCalls: paths.map((path) => ({ name: "write", arguments: { path, content } })) };

async function finish(world, { id }) {
  for (;;) {
    const { requests } = await world.until(
      id,
      (state) =>
        state.requests.length > 0 || (isAtRest(state) && (state.queue.paused || state.queue.items.length === 0)),
    );
    if (requests.length === 0) return;
    const answer = { kind: "approval", allow: true };
    // The host may not have noticed yet that the engine that asked is dead.
    await world.client
      .call("session.answer", { session: id, requestId: requests[0].id, answer })
      .catch((error) => expect(["engine_crashed", "not_found"]).toContain(error.code));
  }
}

async function withEngine(world, drafts) {
  const session = world.newSession(drafts);
  await world.show(session.id);
  await world.say(session.id, "warm up");
  await finish(world, session);
  return session;
}

export const SCENARIOS = {
  async streaming(world, random) {
    const session = random() < 0.3 ? world.newSession() : await withEngine(world);
    await world.show(session.id);
    const text = Array.from({ length: 40 }, (_, i) => `word${i}`).join(" ");
    world.model.script = () => ({ text, chunkDelayMs: 10 });
    let shown = "";
    const next = ({ reply }) => {
      shown = reply[0]?.text ?? shown;
    };
    world.client.subscribe("session", { session: session.id }, { next });
    return {
      session,
      withinMs: 700,
      act: () => world.say(session.id, "stream"),
      async check() {
        if (!shown) return;
        await soon(world.window.log).toContainText(shown);
        const last = world.readWithPi(session.path).at(-1);
        if (last.stopReason !== "stop") await soon(world.window.log.getByText("Stopped").last()).toBeVisible();
        else expect(last.text).toBe(text);
      },
    };
  },

  async approval(world) {
    const session = await withEngine(world);
    const file = join(world.sandbox.project, `${session.id}.txt`);
    world.model.script = writing([file], "approved");
    let mayExist = false;
    return {
      session,
      withinMs: 250,
      async act() {
        const { client } = world;
        await world.say(session.id, "write");
        const { requests } = await world.until(session.id, (state) => state.requests.length > 0);
        mayExist = true;
        const answer = { kind: "approval", allow: true };
        await client.call("session.answer", { session: session.id, requestId: requests[0].id, answer });
      },
      check: (victim) => expect(existsSync(file) && !mayExist && victim !== "page").toBe(false),
    };
  },

  async queueing(world) {
    const session = await withEngine(world);
    world.model.script = ({ prompt }) => ({ text: `One two three ${prompt}`, chunkDelayMs: 15 });
    return {
      session,
      withinMs: 500,
      async act() {
        await world.say(session.id, "first");
        for (const text of ["queued a", "queued b"]) await world.say(session.id, text, "queue.add");
        await world.say(session.id, "steering");
      },
    };
  },

  async fork(world) {
    const session = await withEngine(world, bulky());
    const all = () => globSync(join(world.sandbox.agentDir, "sessions/*/*.jsonl"));
    const before = all();
    return {
      session,
      withinMs: 120,
      act: () => world.client.call("session.fork", { session: session.id, entryId: "e8" }),
      check() {
        for (const path of all().filter((other) => !before.includes(other)))
          expect(world.readWithPi(path).at(-1).text).toBe("answer 2");
      },
    };
  },

  async delete(world) {
    const session = await withEngine(world);
    return {
      session,
      withinMs: 120,
      act: () => world.client.call("session.delete", { session: session.id }),
      landed: () => !existsSync(session.path),
      async undo() {
        const trashed = (await world.client.call("trash.list", {})).find(({ path }) => path === session.path);
        if (trashed && !existsSync(session.path)) await world.client.call("trash.restore", trashed);
      },
    };
  },

  async repair(world) {
    const session = world.newSession(bulky());
    const sound = read(session.path);
    const damaged = sound.replace(/\n(?=[^\n]*"id":"e2")/, '\n{"type":"mess');
    writeFileSync(session.path, damaged);
    await world.show(session.id);
    return {
      session,
      earlierBytes: sound.split("\n")[0],
      withinMs: 150,
      act: () => world.client.call("session.repair", { session: session.id }),
      landed: () => read(session.path) !== damaged,
      async undo() {
        expect(globSync(`${session.path}*`).map(read)).toContain(damaged);
        await expect(() => world.client.call("session.repair", { session: session.id })).toPass({ timeout: 20_000 });
      },
    };
  },

  async rewind(world) {
    const session = world.newSession();
    const [id, { client, sandbox }] = [session.id, world];
    const files = Array.from({ length: 8 }, (_, i) => sandbox.write(`project/${id}/${i}.txt`, "before"));
    await world.show(id);
    world.model.script = writing(files, "after");
    await client.call("session.setMode", { session: id, mode: "full" });
    await world.say(id, "change them");
    await finish(world, session);
    const lastTurn = async () => (await client.call("checkpoints.list", { session: id })).turns[0];
    await expect.poll(lastTurn).toMatchObject({ running: false, files: 8 });
    const request = { session: id, turn: (await lastTurn()).id };
    const users = sandbox.write(`project/${id}/mine.txt`, "the user's");
    const { digest } = await client.call("checkpoints.preview", request);
    return {
      session,
      withinMs: 300,
      act: () => client.call("checkpoints.rewind", { ...request, digest }),
      landed: async () => (await world.client.call("checkpoints.list", { session: id })).rewrites[0]?.finished,
      async check() {
        const [rewrite] = (await world.client.call("checkpoints.list", { session: id })).rewrites;
        if (rewrite) await world.client.call("checkpoints.undo", { session: id, id: rewrite.id });
        expect([...files, users].map(read)).toEqual([...files.map(() => "after"), "the user's"]);
      },
    };
  },

  async settings(world) {
    const session = world.newSession();
    const file = world.sandbox.write("agent/settings.json", {
      mine: "kept",
      retry: { baseDelayMs: 20, maxRetries: 1 },
    });
    await world.show(session.id);
    const set = (client, value) => client.call("piSettings.set", { name: "retry.maxRetries", value });
    return {
      session,
      withinMs: 150,
      async act() {
        const { client } = world;
        for (let value = 2; value < 8; value++)
          await Promise.all([set(client, value), client.call("preferences.set", { panelWidth: 400 + value })]);
      },
      async check() {
        expect(JSON.parse(read(file))).toMatchObject({ mine: "kept", retry: { baseDelayMs: 20 } });
        await Promise.all([set(world.client, 1), world.client.call("preferences.set", { panelWidth: 480 })]);
      },
    };
  },
};

export { finish };

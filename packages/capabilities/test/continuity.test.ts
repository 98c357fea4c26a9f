import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSchedule } from "../src/continuity/schedule.ts";
import { capable, clientOf, heldReply, obeying, sessionOf, startCapable, use } from "./harness.ts";

const goalIs = (session, status) => session.until("goal", ({ current }) => current?.status === status && current);
const notice = (session, text) =>
  session.view.until(({ notices }) => notices.find(({ message }) => message.includes(text)));

async function reopened({ host, newHost, session }) {
  await host.close();
  const again = capable(sessionOf(clientOf(await newHost()), session.id));
  await again.act("groups", "choose", { group: "git", on: false });
  return again;
}

test("tasks are published, checked and kept in the session", async () => {
  const started = await startCapable({ groups: ["tasks"], mode: "plan" });
  const { session } = started;
  await session.tool("tasks_add", { titles: ["Read\u001b[31m it", "Fix it"] });
  await session.tool("tasks_update", { id: 1, status: "done" });
  expect(await session.tool("tasks_update", { id: 7 })).toMatchObject({
    isError: true,
    text: expect.stringContaining("2. Fix it"),
  });
  expect((await session.tool("tasks_update", { id: 2, status: "finished" })).isError).toBe(true);
  const again = await reopened(started);
  expect((await again.tool("tasks_list")).text).toBe("1 of 2 tasks are open.\n[x] 1. Read it\n[ ] 2. Fix it");
  await again.act("tasks", "clear");
  await again.until("tasks", ({ list }) => !list);
});

describe("a goal", () => {
  test("carries on until it is done, with evidence", async () => {
    const done = (evidence) => ({ toolCalls: [{ name: "update_goal", arguments: { status: "done", evidence } }] });
    const replies = [{ text: "A start." }, done(" "), { text: "More." }, done("12 tests pass"), { text: "Finished." }];
    const { session, requests } = await startCapable({ script: () => replies.shift() });
    await session.prompt("/goal Make the tests pass");
    expect(await goalIs(session, "done")).toMatchObject({ turns: 3, report: "12 tests pass" });
    await session.idle();
    expect(requests).toHaveLength(5);
    expect(requests[3].prompt).toContain("turn 3 of 20");
  });

  test("hears of a process that ends while it is working", async () => {
    const first = [{ toolCalls: [{ name: "bg_start", arguments: { command: "echo built" } }] }];
    const done = { toolCalls: [{ name: "update_goal", arguments: { status: "done", evidence: "It is built" } }] };
    const script = ({ messages, toolResults }) =>
      first.shift() ??
      (toolResults.length === 0 && messages.some(({ text }) => text.includes("exited with code 0"))
        ? done
        : { text: "Waiting." });
    const { session } = await startCapable({ script, groups: ["background"] });
    await session.prompt("/goal --turns 900 Build it");
    await goalIs(session, "done");
    await session.idle();
    expect(session.news("background")).toHaveLength(1);
  });

  test("stops when its turns are used up, and refuses a bad budget", async () => {
    const { session, requests } = await startCapable();
    await session.prompt("/goal --turns many Go");
    await notice(session, "--turns needs a whole number");
    await session.prompt("/goal --max-cost 1 Go");
    await notice(session, "no --max-cost");
    await session.prompt("/goal Status");
    await notice(session, "There is no goal.");
    await session.prompt("/goal --cost=3 Go --turns 2");
    expect(await goalIs(session, "exhausted")).toMatchObject({ objective: "Go", maxCost: 3 });
    await session.idle();
    expect(requests).toHaveLength(2);
  });

  test("does not begin without a model", async () => {
    const { session } = await startCapable({ prepare: ({ write }) => write("agent/models.json", { providers: {} }) });
    await session.prompt("/goal Go");
    await notice(session, "needs a model");
    expect(session.state("goal").current).toBeUndefined();
  });

  test("stops in the middle of a turn when its money is spent", async () => {
    const { session, requests } = await startCapable({
      script: () => ({ toolCalls: [{ name: "get_goal", arguments: {} }] }),
      prepare({ agentDir, write }) {
        const config = JSON.parse(readFileSync(join(agentDir, "models.json"), "utf8"));
        config.providers.scripted.models[0].cost = { input: 1e6, output: 1e6, cacheRead: 0, cacheWrite: 0 };
        write("agent/models.json", config);
      },
    });
    await session.prompt("/goal --cost $0.50 Go");
    expect((await goalIs(session, "exhausted")).cost).toBeGreaterThan(0.5);
    await session.idle();
    expect(requests).toHaveLength(1);
  });

  test("is paused by Stop, and a reopened session waits to be resumed", async () => {
    const held = heldReply();
    const blocked = { toolCalls: [{ name: "update_goal", arguments: { status: "blocked", evidence: "No key" } }] };
    const replies = [held.script(), blocked, { text: "Over to you." }];
    const started = await startCapable({ script: () => replies.shift() });
    await started.session.prompt("/goal Ship it");
    await expect.poll(() => started.requests).toHaveLength(1);
    await started.session.call("stop");
    await goalIs(started.session, "paused");
    const again = await reopened(started);
    expect(started.requests).toHaveLength(1);
    await again.act("goal", "resume");
    expect((await goalIs(again, "blocked")).report).toBe("No key");
  });
});

test("a pivot leaves only the brief, and changes nothing if none was written", async () => {
  const briefs = ["No.", `The brief. ${"The parser is done and tested. ".repeat(4)}`];
  const script = ({ prompt }) => ({ text: prompt.startsWith("Write a brief") ? briefs.shift() : "Fine." });
  const { session, requests } = await startCapable({ script });
  await session.run("An old detour");
  await session.prompt("/context-pivot write the docs");
  await notice(session, "the context is as it was");
  await session.idle();
  await session.prompt("/context-pivot write the docs");
  await expect.poll(() => requests.at(-1).prompt).toBe("Go on with the next phase: write the docs");
  const sent = JSON.stringify(requests.at(-1).messages);
  expect(sent).toContain("The parser is done");
  expect(sent).not.toContain("old detour");
});

describe("cron", () => {
  test.each([
    ["in 90 min check", "2027-03-01T11:30"],
    ["every 2h check", "2027-03-01T12:00"],
    ["at 9:15 check", "2027-03-02T09:15"],
    ["at 3pm check", "2027-03-01T15:00"],
    ['"0 9 * * fri" check', "2027-03-05T09:00"],
  ])("%s", (text, next) => {
    const schedule = parseSchedule(text);
    expect(schedule.next(Date.parse("2027-03-01T10:00"))).toBe(Date.parse(next));
    expect(text.slice(schedule.when.length)).toBe(" check");
  });

  test.each(["every 5s x", "at 25:00 x", "61 * * * * x", "soon x"])("%s is refused", (text) => {
    expect(() => parseSchedule(text).next(0)).toThrow();
  });

  test("sends a prompt when it is due, and names what lapsed with the session", async () => {
    const started = await startCapable();
    const { session, requests } = started;
    await session.run("/cron every 10m Check CI");
    await session.run("/cron in 0.05s Stretch");
    await session.view.until(() => session.news("cron").length > 0);
    await session.idle();
    expect(requests.at(-1).prompt).toContain("Stretch");
    expect(session.state("cron").list).toMatchObject([{ prompt: "Check CI" }]);
    await notice(await reopened(started), "/cron every 10m Check CI");
    expect(requests).toHaveLength(1);
  });
});

test("questions are reviewed in plain dialogs, or answered by a card", async () => {
  const { session } = await startCapable({ groups: ["questions"], mode: "ask" });
  const questions = [{ question: "Which?", options: [{ label: "A" }, { label: "B" }] }];
  const asking = session.tool("ask_user", { questions });
  let last: unknown;
  for (const index of [0, 1, 1, 0]) {
    const { id, options } = await session.view.until(({ requests }) => requests.find((each) => each.id !== last));
    last = id;
    await session.call("answer", { requestId: id, answer: { kind: "dialog", value: options[index] } });
  }
  expect((await asking).text).toBe("Which? → B");

  const handing = session.tool("human_handoff", { title: "Sign in", instructions: "Run npm login" });
  const { id } = await session.until("questions", ({ open }) => open);
  await expect(session.act("questions", "answer", { id, answer: "yes" })).rejects.toThrow();
  await session.act("questions", "answer", { id, answer: { done: false, note: "No account" } });
  expect((await handing).text).toBe("The user did not do it.\nTheir note: No account");

  await session.prompt(use("ask_user", { questions }));
  await session.request();
  await session.call("stop");
  await session.view.until(({ requests, published }) => requests.length === 0 && !published.questions.open);
});

test("a next prompt is suggested only once that is switched on, and stays out of the conversation", async () => {
  const script = (request) => (request.prompt.startsWith("User:") ? { text: '"Run the tests"' } : obeying(request));
  const { session, requests } = await startCapable({ script });
  await session.run("One");
  await session.run("/workbench-setup suggestions.enabled on");
  expect(requests).toHaveLength(1);
  await session.run("Two");
  expect(await session.until("suggestion", ({ text }) => text)).toBe("Run the tests");
  await session.run("/workbench-setup suggestions.enabled off");
  await session.run("Three");
  expect(session.state("suggestion").text).toBeUndefined();
  expect(JSON.stringify(requests.at(-1))).not.toContain("Run the tests");
  await session.prompt("/workbench-setup goal.maxTurns lots");
  await notice(session, "goal.maxTurns");
});

test("the post-edit command asks once in an untrusted project, and the agent hears of a failure", async () => {
  const { session, sandbox, requests } = await startCapable({
    settings: { postEdit: { command: "touch ran; ! grep bad a.txt" } },
  });
  await session.prompt(use("write", { path: "a.txt", content: "good" }));
  await session.request();
  expect(existsSync(join(sandbox.project, "ran"))).toBe(false);
  await session.answer({ value: true });
  await session.idle();
  expect(existsSync(join(sandbox.project, "ran"))).toBe(true);
  expect(session.news("post-edit")).toEqual([]);
  await session.tool("write", { path: "a.txt", content: "bad" });
  expect(requests.at(-1).prompt).toMatch(/post-edit command .* code 1.*\n--- stdout\nbad/);
});

// The examples that ship in pi's package, unchanged.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters as plain } from "node:util";
import { getPackageDir } from "@earendil-works/pi-coding-agent";
import { expect, test } from "vitest";
import { calling, clientOf, echo, said, sessionOf, startHost } from "./harness.ts";

const [DOWN, ENTER, TAB, ESCAPE] = ["\x1b[B", "\r", "\t", "\x1b"];

async function withExample(name, script, settings = {}) {
  const engine = { extensions: [join(getPackageDir(), "examples/extensions", name)] };
  const started = await startHost({ script, engine, ...settings });
  const session = await started.newSession();
  const { view, call } = session;
  const custom = () => view.until(({ requests }) => requests.find(({ kind }) => kind === "custom"));
  return {
    ...started,
    ...session,
    custom,
    screen: async () => {
      const { screen } = await custom();
      return plain(view.state.extensionUi.screens[screen].join("\n"));
    },
    async press(...keys) {
      const { screen } = await custom();
      await Promise.all(keys.map((data) => call("extension", { action: { type: "input", screen, data } })));
    },
    /** Sends a prompt, and lets its tool call through the gate. */
    async start(text = "Go") {
      await session.prompt(text);
      await session.answer({ allow: true });
    },
    async toolRow(expanded = false) {
      const blocks = view.state.entries.flatMap(({ entry }) => entry.message?.content ?? []);
      const { id } = blocks.findLast(({ type }) => type === "toolCall");
      const action = { type: "render", of: "toolCall", id, columns: 80, expanded };
      const { rendering } = await call("extension", { action });
      return rendering && plain(rendering.lines.join("\n"));
    },
    status: (text) => view.until(({ extensionUi }) => extensionUi.statuses.find((s) => plain(s.text).includes(text))),
  };
}

const lastReply = async ({ idle }) => said(await idle()).at(-1);

test("permission-gate asks, and blocks on No", async () => {
  const pi = await withExample("permission-gate.ts", calling("bash", { command: "rm -rf build" }));
  const kept = pi.sandbox.write("project/build/kept.txt", "kept");
  await pi.prompt("Clean up");
  expect(await pi.request()).toMatchObject({ style: "select", options: ["Yes", "No"] });
  await pi.answer({ value: "No" });
  expect(await lastReply(pi)).toContain("Blocked by user");
  expect(existsSync(kept)).toBe(true);
  expect(await pi.toolRow()).toBeUndefined();
});

const whichColour = calling("question", { question: "Which colour?", options: [{ label: "Red" }, { label: "Blue" }] });

test("question takes keys, shows in a second window, and draws its result", async () => {
  const pi = await withExample("question.ts", whichColour);
  await pi.start();
  expect(await pi.screen()).toContain("> 1. Red");
  await pi.press(DOWN);
  expect(await pi.screen()).toContain("> 2. Blue");

  const second = sessionOf(clientOf(pi.host), pi.id);
  const { screen } = await second.request();
  expect(plain(second.view.state.extensionUi.screens[screen].join())).toContain("> 2. Blue");
  await second.call("extension", { action: { type: "resize", screen, columns: 30, rows: 20 } });
  expect(plain(second.view.state.extensionUi.screens[screen][0])).toBe("─".repeat(30));

  await pi.press(ENTER);
  expect(await lastReply(pi)).toBe("User selected: 2. Blue");
  expect(await pi.toolRow()).toMatch(/^question Which colour\?\n.*\n✓ 2\. Blue$/);
});

test("question takes typed and pasted text in pi's own editor", async () => {
  const pi = await withExample("question.ts", whichColour);
  await pi.start();
  await pi.press(DOWN, DOWN, ENTER, ..."Teax", "\x7f", "l", "\x1b[200~ 青色\x1b[201~", ENTER);
  expect(await lastReply(pi)).toBe("User wrote: Teal 青色");
});

const options = (...labels) => labels.map((label) => ({ label, value: label }));
const twoQuestions = calling("questionnaire", {
  questions: [
    { id: "size", prompt: "Which size?", options: options("Small", "Large") },
    { id: "speed", prompt: "Which speed?", options: options("Slow", "Fast") },
  ],
});

test("questionnaire moves between its tabs and submits", async () => {
  const pi = await withExample("questionnaire.ts", twoQuestions);
  await pi.start();
  await pi.press(TAB);
  expect(await pi.screen()).toContain("Which speed?");
  await pi.press("\x1b[Z", DOWN, ENTER, ENTER, ENTER);
  expect(await lastReply(pi)).toMatch(/Large\n.*Slow/);
});

test("Stop cancels a questionnaire by its own path, even from inside its editor", async () => {
  const pi = await withExample("questionnaire.ts", twoQuestions);
  await pi.start();
  await pi.press(DOWN, DOWN, ENTER);
  await pi.call("stop");
  const { requests, entries } = await pi.idle();
  expect(requests).toEqual([]);
  expect(JSON.stringify(entries)).toContain("User cancelled the questionnaire");
});

test("todo draws its calls, also in a later engine, and /todos opens its list", async () => {
  const pi = await withExample("todo.ts", calling("todo", { action: "add", text: "Water the fern" }));
  await pi.start();
  await pi.idle();
  const row = await pi.toolRow();
  expect(row).toMatch(/✓ Added #1 Water the fern/);

  pi.engines[0].port.close();
  await pi.view.until(({ hasEngine }) => !hasEngine);
  const command = pi.prompt("/todos");
  expect(await pi.screen()).toContain("#1 Water the fern");
  expect(await pi.toolRow()).toBe(row);
  await pi.press(ESCAPE);
  await command;
  expect(pi.view.state.requests).toEqual([]);
});

test("plan-mode shows its status, asks what next, and lists the steps in a widget", async () => {
  const script = ({ tools }) => ({
    text: tools.includes("write") ? "[DONE:1]" : "Plan:\n1. Measure the garden\n2. Order the seeds\n",
  });
  const pi = await withExample("plan-mode", script);
  await pi.prompt("/plan");
  await pi.status("⏸ plan");
  await pi.prompt("Plan a garden");
  await pi.answer({ value: (await pi.request()).options[0] });
  await pi.status("1/2");
  const [widget] = pi.view.state.extensionUi.widgets;
  expect(widget.placement).toBe("above");
  expect(widget.lines.map(plain)).toEqual(["☑ Measure the garden", "☐ Order the seeds"]);
  expect(widget.lines[0]).toContain("\x1b[9m");
});

test("status-line follows the turns, in colour", async () => {
  const pi = await withExample("status-line.ts", echo);
  await pi.run("Hello");
  expect((await pi.status("✓ Turn 1 complete")).text).toContain("\x1b[38;2;");
});

test("subagent runs a real pi from an engine process", async () => {
  const delegate = calling("subagent", { agent: "counter", task: "Count the ferns" });
  const script = (request) => (request.prompt.includes("Task:") ? { text: "Seven ferns." } : delegate(request));
  const pi = await withExample("subagent/index.ts", script, { forked: true });
  pi.sandbox.write(
    "agent/agents/counter.md",
    "---\nname: counter\ndescription: Counts\nmodel: scripted/scripted\n---\nYou count.",
  );
  await pi.start();
  expect(await lastReply(pi)).toContain("Seven ferns.");
  expect(await pi.toolRow()).toMatch(/✓ counter.*Seven ferns\./s);
  expect(await pi.toolRow(true)).toContain("─── Task ───");
});

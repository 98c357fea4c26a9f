import { stripVTControlCharacters as plain } from "node:util";
import { Text } from "@earendil-works/pi-tui";
import { expect, test } from "vitest";
import { calling, follow, said, startHost } from "./harness.ts";

const drawing = (render, rest = {}) => ({ render, invalidate() {}, ...rest });
const fail = () => {
  throw new Error("Out of ink");
};

/** A session that has started, and the context that its extension was given. */
async function withExtension(setUp = () => {}, settings = {}) {
  const given = {};
  const factory = (pi) => {
    pi.registerCommand("grab", { handler: async (_args, ctx) => void Object.assign(given, { pi, ctx, ui: ctx.ui }) });
    setUp(pi);
  };
  const started = await startHost({ extensions: [{ name: "trial", factory }], ...settings });
  const session = await started.newSession();
  await session.prompt("/grab");
  return {
    ...started,
    ...session,
    ...given,
    act: (action) => session.call("extension", { action }),
    shown: (test) => session.view.until(({ extensionUi }) => test(extensionUi) && extensionUi),
    notice: () => session.view.until(({ notices }) => notices[0]?.message),
  };
}

test("statuses, title, working message and widgets are state, and a reload of extensions clears them", async () => {
  const { ui, ctx, shown, act } = await withExtension();
  let disposed = false;
  const dispose = () => {
    disposed = true;
  };
  ui.setStatus("b", "two\nlines");
  ui.setStatus("a", "first");
  ui.setStatus("c", "gone");
  ui.setStatus("c", undefined);
  ui.setTitle("Garden");
  ui.setWorkingMessage(ui.theme.bold("Digging"));
  ui.setWidget("list", ["one", "two"]);
  ui.setWidget("ruler", () => drawing((width) => [`${width} wide`], { dispose }), { placement: "belowEditor" });
  await act({ type: "resize", columns: 50, rows: 20 });
  const before = await shown(({ title }) => title);
  expect(ctx.mode).toBe("tui");
  expect(before).toMatchObject({
    title: "Garden",
    workingMessage: "Digging",
    statuses: [{ text: "first" }, { text: "two lines" }],
    widgets: [
      { placement: "above", lines: ["one", "two"] },
      { placement: "below", lines: ["50 wide"] },
    ],
  });

  await ctx.reload();
  const after = await shown(({ generation }) => generation !== before.generation);
  expect(after).toMatchObject({ title: null, statuses: [], widgets: [] });
  expect(disposed).toBe(true);
});

test("editor text is read at once, and each edit goes to one window", async () => {
  const { ui, act, shown } = await withExtension();
  await act({ type: "editorText", text: "Dear " });
  ui.pasteToEditor("Sir");
  expect(ui.getEditorText()).toBe("Dear Sir");
  await shown(({ editWaiting }) => editWaiting !== null);
  expect(await act({ type: "takeEdit" })).toEqual({ edit: { mode: "paste", text: "Sir" } });
  expect(await act({ type: "takeEdit" })).toEqual({});

  ui.setEditorText("Hello");
  ui.pasteToEditor("!");
  await act({ type: "editorText", text: "typed meanwhile" });
  expect(ui.getEditorText()).toBe("Hello!");
  expect(await act({ type: "takeEdit" })).toEqual({ edit: { mode: "set", text: "Hello!" } });
});

test("text set before a window has reported its own goes before what the user typed", async () => {
  const { ui, act } = await withExtension();
  ui.setEditorText("First");
  ui.setEditorText("Second");
  await act({ type: "editorText", text: " typed" });
  expect(ui.getEditorText()).toBe("Second typed");
  expect(await act({ type: "takeEdit" })).toEqual({ edit: { mode: "prefill", text: "Second" } });
});

test("an open component needs the user, gets pi's keybindings, and is withdrawn by Stop", async () => {
  const { ui, client, run, request, act, call, view } = await withExtension();
  await run("Hello");
  const confirmed = ui.custom((_tui, _theme, keys, done) =>
    drawing(() => ["Sure?"], { handleInput: (data) => keys.matches(data, "app.tools.expand") && done("yes") }),
  );
  await act({ type: "input", screen: (await request()).screen, data: "\x0f" });
  expect(await confirmed).toBe("yes");

  const deaf = ui.custom(() => drawing(() => ["Deaf"]), { blocked: { kind: "question", message: "Listen" } });
  await view.until(({ requests }) => requests[0]?.title === "Listen");
  await follow(client, "sessions").until(({ activity }) => Object.values(activity).includes("waiting"));
  await call("stop");
  expect(await deaf).toBeUndefined();
  expect(view.state.requests).toEqual([]);
});

test("an overlay is laid out by pi, and one that takes no keys is a widget", async () => {
  const { ui, shown, view } = await withExtension();
  const overlayOptions = { width: 10, anchor: "top-left", nonCapturing: true };
  const { promise: handle, resolve: onHandle } = Promise.withResolvers();
  void ui.custom(() => drawing((width) => [`${width} wide`]), { overlay: true, overlayOptions, onHandle });
  const lines = ({ widgets }) => widgets.flatMap((widget) => widget.lines);
  expect(lines(await shown((state) => lines(state).length)).map((line) => plain(line).trim())).toEqual(["10 wide"]);
  expect(view.state.requests).toEqual([]);
  (await handle).setHidden(true);
  await shown((state) => lines(state).length === 0);
});

test.each([
  ["a widget", ({ ui }) => ui.setWidget("bad", () => drawing(fail, { dispose: fail }))],
  ["a component as it draws", ({ ui }) => ui.custom(() => drawing(fail, { dispose: fail }))],
  [
    "a component on a key",
    async ({ ui, act, request }) => {
      void ui.custom(() => drawing(() => ["Press"], { handleInput: fail }));
      await act({ type: "input", screen: (await request()).screen, data: "x" });
    },
  ],
])("when %s throws, it is removed and the session goes on", async (_name, provoke) => {
  const session = await withExtension();
  await provoke(session);
  expect(await session.notice()).toContain("Out of ink");
  const state = await session.run("Hello");
  expect(said(state).at(-1)).toBe("You said: Hello");
  expect([state.requests, state.extensionUi.widgets]).toEqual([[], []]);
});

test("a factory that throws rejects, as in the terminal", async () => {
  const { ui } = await withExtension();
  await expect(ui.custom(fail)).rejects.toThrow("Out of ink");
});

test("an animation is sent at a limited rate, down to its last frame", async () => {
  const { ui, shown, client, id } = await withExtension();
  const frames = new Set();
  client.subscribe("session", { session: id }, { next: ({ extensionUi }) => frames.add(extensionUi) });
  const started = performance.now();
  for (let frame = 1; frame <= 300; frame++) {
    ui.setWidget("spinner", [`frame ${frame}`]);
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  await shown(({ widgets }) => widgets[0]?.lines[0] === "frame 300");
  expect(frames.size).toBeLessThan((performance.now() - started) / 50 + 3);
});

test("a huge widget is cut off", async () => {
  const { ui, shown } = await withExtension();
  ui.setWidget("huge", () => drawing(() => Array(50_000).fill("x".repeat(1000))));
  const [{ lines }] = (await shown(({ widgets }) => widgets[0])).widgets;
  expect(lines.at(-1)).toBe("…");
  expect(lines.join("").length).toBeLessThan(250_000);
});

test("messages and entries are drawn by their renderers, and by none if that throws", async () => {
  const { pi, run, act, view } = await withExtension((pi) => {
    pi.registerMessageRenderer("memo", ({ content }, { expanded }) => new Text(expanded ? content : "Memo", 0, 0));
    pi.registerEntryRenderer("mark", ({ data }) => drawing((width) => [`${data} at ${width}`]));
    pi.registerEntryRenderer("broken", () => drawing(fail));
  });
  await run("Hello");
  pi.sendMessage({ customType: "memo", content: "Buy seeds", display: true });
  for (const type of ["mark", "broken", "unknown"]) pi.appendEntry(type, "Here");
  const render = async (type, expanded = false) => {
    const { entry } = await view.until(({ entries }) => entries.find(({ entry }) => entry.customType === type));
    return (await act({ type: "render", of: "entry", id: entry.id, columns: 40, expanded })).rendering;
  };
  expect(await render("memo")).toEqual({ lines: ["Memo"], expandable: true });
  expect((await render("memo", true)).lines).toEqual(["Buy seeds"]);
  expect(await render("mark")).toEqual({ lines: ["Here at 40"], expandable: false });
  expect(await render("broken")).toBeUndefined();
  expect(await render("unknown")).toBeUndefined();
});

test("a running tool's rendering follows its updates", async () => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const result = (text) => ({ content: [{ type: "text", text }] });
  const tool = {
    name: "dig",
    description: "Digs",
    parameters: { type: "object", properties: {} },
    async execute(_id, _input, _signal, update) {
      update(result("half"));
      await released;
      return result("all");
    },
    renderResult: ({ content }, { isPartial }) => new Text(`${content[0].text}${isPartial ? "…" : "."}`, 0, 0),
  };
  const pi = await withExtension((pi) => pi.registerTool(tool), { script: calling("dig", {}) });
  await pi.prompt("Dig");
  const { toolCallId: id } = await pi.request();
  const lastLine = async () =>
    (await pi.act({ type: "render", of: "toolCall", id, columns: 40, expanded: false })).rendering.lines.at(-1);
  await pi.answer({ allow: true });
  await pi.view.until(({ toolOutput }) => toolOutput[id]);
  expect(await lastLine()).toBe("half…");
  const before = await pi.shown(({ revisions }) => revisions[id]);
  release();
  await pi.idle();
  await pi.shown(({ revisions }) => revisions[id] > before.revisions[id]);
  expect(await lastLine()).toBe("all.");
});

test("under Electron, only a rerun of the executable is told to act as Node", async () => {
  const { sandbox, newSession } = await startHost({ forked: true, env: { ELECTRON_RUN_AS_NODE: "1" } });
  sandbox.write(
    "agent/extensions/rerun.js",
    `export default (pi) => pi.registerCommand("rerun", { async handler(_args, ctx) {
      const node = await pi.exec(process.execPath, ["-p", "process.env.ELECTRON_RUN_AS_NODE"]);
      const shell = await pi.exec("sh", ["-c", "echo [$ELECTRON_RUN_AS_NODE]"]);
      ctx.ui.notify(node.stdout + shell.stdout);
    } });`,
  );
  const { prompt, view } = await newSession();
  await prompt("/rerun");
  expect(await view.until(({ notices }) => notices[0]?.message)).toBe("1\n[]\n");
});

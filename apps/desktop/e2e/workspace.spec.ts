import { chmodSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { checkoutAt, createRepository, numberedLines } from "../../../test-support/repository.ts";
import { expect, test } from "./fixtures.ts";

const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** A prompt that begins with `run ` is a shell command for the agent. */
const agent = ({ prompt, toolResults, tools }) => {
  if (tools.length === 0) return { text: "Drafted subject" };
  if (!prompt.startsWith("run ")) return { text: `You said: ${prompt}` };
  return toolResults.length > 0
    ? { text: "Finished." }
    : { toolCalls: [{ name: "bash", arguments: { command: prompt.slice(4) } }] };
};

function workbench(page, app) {
  const command = async (title) => {
    await page.keyboard.press("ControlOrMeta+k");
    await page.getByRole("dialog").getByRole("combobox").fill(title);
    await page.getByRole("option", { name: title }).first().click();
  };
  return {
    command,
    dialog: page.getByRole("dialog"),
    panel: page.getByRole("complementary", { name: "Panel" }),
    async run(shell) {
      await app.send(`run ${shell}`);
      await app.button("Allow once").click();
      await expect(app.log).toContainText("Finished.");
      await expect(app.button("Stop")).toBeHidden();
    },
  };
}

test("three agents on one repository: comment on one, rewind another, merge the third", async ({
  page,
  sandbox,
  model,
  start,
}) => {
  test.slow();
  const repo = createRepository(sandbox.project, { "a.ts": numberedLines(40), "b.txt": "b\n" });
  repo.write({ "b.txt": "the user's own\n" });
  model.script = agent;
  const app = await start({ args: [sandbox.project] });
  const { command, dialog, panel, run } = workbench(page, app);
  const treeOf = (name) => checkoutAt(join(`${sandbox.project}.worktrees`, name));
  const startOn = async (branch) => {
    await command("New session in a new worktree");
    await dialog.getByLabel("Branch").fill(branch);
    await app.button("Create").click();
    await expect(dialog).toBeHidden();
  };

  await app.composer.fill("typed first");
  await page.getByLabel("Work in a separate worktree").click();
  await expect(page.getByTitle(/project\.worktrees/)).toBeVisible();
  await expect(app.composer).toHaveValue("typed first");
  await run("sed -i.bak 's/^line 3$/line three/' a.ts && rm a.ts.bak");
  expect(treeOf(readdirSync(`${sandbox.project}.worktrees`)[0]).read("a.ts")).toBe(
    numberedLines(40, { 3: "line three" }),
  );
  await command("Review the changes");
  await expect(panel.getByRole("mark")).toHaveText(["3", "three"]);
  await panel.getByRole("button", { name: "Comment on line 3" }).last().click();
  await page.keyboard.type("Use digits.");
  await app.expectAccessible();
  await page.reload();
  await expect(app.composer).toBeVisible();
  await command("Review the changes");
  await app.button("Send 1 comment to the agent").click();
  await expect(app.log).toContainText(/You said: Please address.*a\.ts:3.*line three.*Use digits/s);

  await startOn("second");
  const second = treeOf("second");
  await run("rm a.ts && echo junk > junk");
  const openRewind = () => app.act("run rm a.ts && echo junk > junk", "Rewind to before this");
  // The turn's last snapshot is taken after it ends, and the dialog waits for that.
  await openRewind();
  await app.button("Close").click();
  second.write({ "b.txt": "edited after\n" });
  await openRewind();
  await expect(dialog.getByRole("listitem").filter({ has: page.locator(":checked") })).toHaveText([
    "a.tsRestore",
    "junkDelete",
  ]);
  await app.button("Show the change to junk").click();
  await app.expectAccessible();
  await dialog.getByRole("button", { name: "Rewind", exact: true }).click();
  await expect(app.composer).toHaveValue("run rm a.ts && echo junk > junk");
  expect(["a.ts", "junk", "b.txt"].map(second.read)).toEqual([numberedLines(40), undefined, "edited after\n"]);
  await app.button("Undo").click();
  await expect(app.log).toContainText("Finished.");
  expect(second.read("junk")).toBe("junk\n");

  await startOn("third");
  await run("echo feature > c.txt");
  await expect(panel).toContainText("feature");
  await panel.getByText("This turn").click();
  await expect(panel).toContainText(/Changed · 1.*feature/);
  await command("Commit…");
  await dialog.getByRole("button", { name: "Stage all" }).click();
  await app.button("Draft a message").click();
  await expect(dialog.getByLabel("Commit message")).toHaveValue("Drafted subject");
  await app.button("Commit 1 file").click();
  await expect(dialog).toBeHidden();
  await command("Merge this worktree");
  await expect(dialog).toContainText("1 commit, 1 file");
  await app.button("Merge").click();
  await expect(page.getByText("Merged into main.")).toBeVisible();
  expect([repo.read("c.txt"), repo.read("b.txt")]).toEqual(["feature\n", "the user's own\n"]);
  await expect(app.sidebar.getByRole("button", { expanded: true })).toHaveText(["project"]);

  await command("Worktrees");
  await expect(dialog.getByRole("listitem")).toContainText(["Merged", "3 uncommitted", "1 uncommitted"]);
  await app.button("Actions for second").click();
  await page.getByRole("menuitem", { name: "Remove" }).click();
  await expect(dialog).toContainText("second was kept");
  await app.button("Discard").click();
  await expect.poll(() => existsSync(second.root)).toBe(false);
  await app.button("Undo").click();
  await expect.poll(() => second.read("b.txt")).toBe("edited after\n");
});

test("clones and forks into worktrees, asks before an untrusted set-up, and hands conflicts over", async ({
  page,
  sandbox,
  model: _,
  start,
}) => {
  const repo = createRepository(sandbox.project, {
    "a.txt": "a\n",
    ".pi/worktree-setup": "echo ready > ../set-up\r\n",
  });
  const app = await start({ args: [sandbox.project] });
  const { command, dialog } = workbench(page, app);
  await app.send("hello");
  await app.log.getByText("You said: hello").hover();
  await app.button("Fork into a new worktree…").last().click();
  await dialog.getByLabel("Branch").fill("forked");
  await app.button("Create").click();
  await expect(dialog).toContainText("echo ready");
  const trees = checkoutAt(`${sandbox.project}.worktrees`);
  expect(trees.read("set-up")).toBeUndefined();
  await app.button("Run").click();
  await expect.poll(() => trees.read("set-up")).toBe("ready\n");
  await expect(app.log).toContainText("You said: hello");

  checkoutAt(join(trees.root, "forked")).commit({ "a.txt": "theirs\n" });
  repo.commit({ "a.txt": "ours\n" });
  await app.composer.focus();
  await command("Merge this worktree");
  await expect(dialog).toContainText("These files conflict");
  await app.button("Ask the agent to resolve them").click();
  await expect(app.log).toContainText(/You said: Merge the branch main.*a\.txt/s);
  await expect(app.button("Stop")).toBeHidden();

  await command("Clone into a new worktree");
  await dialog.getByLabel("Branch").fill("cloned");
  await app.button("Create").click();
  await expect(dialog).toContainText("echo ready");
  await page.keyboard.press("Escape");
  await expect(page.getByTitle(join(trees.root, "cloned"))).toBeVisible();
  await expect(app.log).toContainText("You said: hello");
});

test("stages and reverts hunks, shows images, pushes and finds the pull request", async ({
  page,
  sandbox,
  model: _,
  start,
}) => {
  const repo = createRepository(sandbox.project, { "a.ts": numberedLines(40) });
  repo.git("init", "--bare", join(sandbox.home, "remote"));
  repo.git("remote", "add", "origin", join(sandbox.home, "remote"));
  chmodSync(
    sandbox.write("bin/gh", `#!/bin/sh\necho '{"number":7,"title":"Split","state":"OPEN","url":"http://127.0.0.1/7"}'`),
    0o755,
  );
  sandbox.env.PATH = join(sandbox.home, "bin") + delimiter + sandbox.env.PATH;
  const both = numberedLines(40, { 3: "line three", 30: "line thirty" });
  repo.write({ "a.ts": both, "logo.png": PIXEL });
  const app = await start({ args: [sandbox.project] });
  const { command, panel } = workbench(page, app);
  await app.composer.focus();
  await command("Review the changes");
  await app.button("Show side by side").click();
  await app.button("Revert hunk").last().click();
  await expect(app.button("Revert hunk")).toHaveCount(1);
  expect(repo.read("a.ts")).toBe(numberedLines(40, { 3: "line three" }));
  await app.button("Undo").click();
  await expect(app.button("Stage hunk")).toHaveCount(2);
  await app.button("Stage hunk").first().click();
  await expect(panel).toContainText("Staged · 1");
  expect([repo.git("status", "--porcelain"), repo.read("a.ts")]).toEqual(["MM a.ts\n?? logo.png", both]);
  await panel.getByRole("button", { name: /logo\.png/ }).click();
  await expect(panel.getByAltText("After: logo.png")).toHaveJSProperty("naturalWidth", 1);
  await app.button("Push").click();
  await expect(page.getByText("Pushed.")).toBeVisible();
  expect(repo.git("rev-parse", "origin/main")).toBe(repo.git("rev-parse", "HEAD"));
  await app.button("Show the pull request").click();
  await expect(page.getByText("#7 Split · open")).toBeVisible();
});

test("browses, edits and previews files, and keeps a terminal through a reload", async ({
  page,
  sandbox,
  model: _,
  start,
}) => {
  const script = "<script>window.top.reached = true</script>";
  const repo = createRepository(sandbox.project, {
    "src/文 件.ts": "\uFEFFconst a = 1;\r\nconst b = 2;\n",
    "README.md": "# Title\n",
    "x.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${script}</svg>`,
    "x.html": script,
  });
  sandbox.env.EDITOR = "cat";
  const app = await start({ args: [sandbox.project] });
  const { command, panel } = workbench(page, app);
  const open = async (name) => {
    await app.button("All files").click();
    await panel.locator(".pw-tree-file", { hasText: name }).click();
  };
  await app.composer.focus();
  await command("Show the files");
  await app.button("src").click();
  await app.button("文 件.ts").click();
  await app.button("Edit the file").click();
  const editor = panel.getByRole("textbox");
  await editor.fill("const a = 1;\nconst c = 3;\nconst b = 2;\n");
  await page.keyboard.press("ControlOrMeta+s");
  await expect(editor).toBeHidden();
  expect(repo.read("src/文 件.ts")).toBe("\uFEFFconst a = 1;\r\nconst c = 3;\r\nconst b = 2;\n");
  await expect(panel).toContainText("const c = 3;");
  await app.button("Edit the file").click();
  await editor.fill("mine");
  repo.write({ "src/文 件.ts": "someone else's" });
  await app.button("Save the file").click();
  await expect(page.getByRole("alert")).toContainText("has changed on disk");
  await expect(editor).toHaveValue("mine");
  expect(repo.read("src/文 件.ts")).toBe("someone else's");
  await app.button("Insert the path into the prompt").click();
  await expect(app.composer).toHaveValue('@"src/文 件.ts" ');
  await app.button("Dismiss").click();

  await app.button("All files").click();
  await expect(panel.getByRole("img", { name: "Modified" })).toHaveCount(2);
  await app.expectAccessible();
  await open("x.svg");
  await expect(panel.getByAltText("x.svg")).toHaveJSProperty("naturalWidth", 9);
  await open("x.html");
  await expect(panel).toContainText(script);
  expect(await page.evaluate(() => "reached" in window)).toBe(false);
  await open("README.md");
  await expect(panel.getByRole("heading", { name: "Title" })).toBeVisible();
  repo.write({ "README.md": "# Changed\n" });
  await expect(panel.getByRole("heading", { name: "Changed" })).toBeVisible();
  await app.button("Open in your editor").click();
  await expect(panel.locator(".xterm-rows")).toContainText("# Changed");

  await app.button("New terminal").click();
  await expect(app.button("Close sh")).toBeVisible();
  await expect(panel.getByRole("textbox", { name: "Terminal input" })).toBeFocused();
  await expect(panel.locator(".xterm-rows")).toContainText(/[$#]/);
  await page.keyboard.type(
    'kept=alive; test -t 0 && printf \'\\033[38;2;200;90;0m%s\\033[0m\\n\' "in_$(basename "$PWD")"\n',
  );
  await expect(panel).toContainText("in_project");
  await page.reload();
  await app.composer.focus();
  await command("Show the terminal");
  await expect(panel).toContainText("in_project");
  await panel.locator(".xterm-screen").click();
  await page.keyboard.type("echo still_$kept\n");
  await panel.getByText("still_alive").dblclick({ force: true, position: { x: 10, y: 8 } });
  await app.button("Send the selection to the agent").click();
  await expect(app.composer).toHaveValue(/```\nstill_alive\n```/);
});

test("says when another session is working in the same folder", async ({ page, sandbox, model, start }) => {
  model.script = agent;
  const app = await start({ args: [sandbox.project] });
  await app.send("run touch x");
  await expect(app.button("Allow once")).toBeVisible();
  await app.button("New session").click();
  await expect(page.getByText("Another session is working in this folder")).toBeVisible();
});

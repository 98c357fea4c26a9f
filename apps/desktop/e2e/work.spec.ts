import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { turns } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

const call = (name, input) => ({ toolCalls: [{ name, arguments: input }] });
/** The model gives these replies in turn, and then repeats its last tool result. */
function replies(model, ...list) {
  model.script = ({ toolResults }) => list.shift() ?? { text: toolResults.at(-1) ?? "Noted." };
}

test("a background process shows its log and address, and is stopped from the panel", async ({
  start,
  sandbox,
  model,
  page,
}) => {
  const app = await start({ args: [sandbox.project] });
  await expect(app.composer).toBeVisible();
  await app.command("Show background processes");
  await expect(page.getByText("No background processes")).toBeVisible();
  const command = "seq 20000; echo 'Local: http://localhost:5173/'; echo '<b>slow</b>' >&2; sleep 100";
  replies(model, call("bg_start", { command, title: "web" }));
  await app.send("Run the dev server in the background");
  await app.button("Allow once").click();

  const log = page.getByRole("region", { name: "Log of web" });
  await expect(log).toContainText("Local: http");
  await expect(page.getByRole("link", { name: "http://localhost:5173/" })).toBeVisible();
  await expect(page.getByRole("button", { name: "1 process running" })).toBeVisible();
  await app.expectAccessible();
  await app.button("Show earlier output").click();
  await expect(log).toContainText(/^1\s2\s3\s/);
  await page.getByRole("radio", { name: "Errors" }).check();
  await expect(log).toHaveText("<b>slow</b>");
  await app.button("Stop web").click();
  await expect(page.getByRole("list", { name: "Processes" })).toContainText("Stopped");
  await expect(app.log).toContainText("The user stopped background process p1");
});

test("a goal runs with tasks and a reviewed question, and a prompt is scheduled", async ({
  start,
  sandbox,
  model,
  page,
}) => {
  sandbox.session(turns(1));
  const app = await start({ args: [sandbox.project] });
  await app.send("Keep a task list, and ask me questions with ask_user");
  await expect(app.log).toContainText("You said");
  await expect(app.button("Stop")).toBeHidden();
  const questions = [
    { question: "Which database?", options: [{ label: "SQLite", description: "One file" }, { label: "Postgres" }] },
  ];
  replies(
    model,
    call("tasks_add", { titles: ["Choose a database", "Write the schema"] }),
    call("tasks_update", { id: 1, status: "in_progress" }),
    { text: "Started." },
    call("ask_user", { questions }),
    call("human_handoff", { title: "Sign in", instructions: "Run `npm login`." }),
    call("update_goal", { status: "done", evidence: "All 12 tests pass." }),
  );
  await app.send("/goal Store the orders");
  const goal = page.getByRole("region", { name: "Goal" });
  await expect(goal).toContainText("turn 2 of 20");

  await page.reload();
  await page.getByRole("radio", { name: "SQLite" }).check();
  await app.expectAccessible();
  const tasks = page.getByRole("region", { name: "Tasks" });
  await expect(tasks).toHaveText(/Choose a database$/);
  await page.getByRole("textbox", { name: "Your own answer" }).fill("Plain files");
  await app.button("Review").click();
  await app.sidebar.getByRole("button", { name: /question 1/ }).click();
  await expect(app.log).toContainText("answer 1");
  await page.goBack();
  await expect(page.getByText("Plain files")).toBeVisible();
  await app.button("Send answers").click();
  await app.button("I've done it").click();
  await expect(goal).toContainText("All 12 tests pass.");
  await expect(tasks).toContainText("Write the schema");
  await expect(app.log).toContainText("Which database? → Plain files");
  await app.button("Clear the goal").click();
  await expect(goal).toBeHidden();

  await app.send("/cron often Check CI");
  await expect(page.getByText("Use /cron in 30m")).toBeVisible();
  await expect(app.composer).toHaveValue("/cron often Check CI");
  await app.send("/cron every 10m Check CI");
  await expect(app.button("Remove Check CI")).toBeVisible();
  await app.button("Remove Check CI").click();
  await expect(page.getByRole("list", { name: "Scheduled prompts" })).toBeHidden();
});

test("notes are kept on their page and recalled in a session, and settings switch suggestions on", async ({
  start,
  sandbox,
  model,
  page,
}) => {
  const app = await start({ args: [sandbox.project] });
  await expect(app.composer).toBeVisible();
  await app.command("Open this project's memory");
  await expect(page.getByText("No notes yet")).toBeVisible();
  const notes = page.getByRole("list", { name: "Notes" }).getByRole("listitem");
  const write = async (text) => {
    await page.getByRole("textbox", { name: "Note" }).fill(text);
    await app.button("Save").click();
    await expect(app.button("Save")).toBeHidden();
  };
  for (const text of ["Releases are cut on Mondays", "数据库迁移前先备份"]) {
    await app.button("Add a note").click();
    await write(text);
  }
  await expect(notes).toHaveCount(2);
  await app.expectAccessible();
  await page.getByRole("searchbox", { name: "Search notes" }).fill("rele");
  await expect(notes).toHaveCount(1);
  await app.button("Edit the note").click();
  await write("Releases are cut on Fridays");
  await app.button("Forget the note").click();
  await expect(page.getByText("No note matches")).toBeVisible();
  await app.button("Undo").click();
  await expect(notes).toContainText("Fridays");
  await page.getByRole("switch", { name: "Recall notes with each prompt" }).click();

  await app.button("Capabilities").click();
  await page.getByRole("switch", { name: "Suggest the next prompt" }).click();
  await expect(page.getByRole("combobox", { name: "Model for suggestions" })).toBeVisible();
  const hosts = page.getByRole("textbox", { name: "Allowed hosts" });
  await hosts.fill("https://example.com/");
  await hosts.press("Enter");
  await expect(page.getByRole("alert")).toContainText("write a host such as");
  await app.expectAccessible();
  expect(JSON.parse(readFileSync(join(sandbox.agentDir, "workbench/capabilities.json"), "utf8"))).toEqual({
    version: 1,
    suggestions: { enabled: true },
  });

  await page.goBack();
  await page.goBack();
  replies(model, { text: "This week." }, { text: "Tag it" });
  await app.send("When is the release?");
  await expect(app.log).toContainText("#1 Releases are cut on Fridays");
  await expect(app.button("Use the suggestion: Tag it")).toBeVisible();
  await app.composer.press("ArrowRight");
  await expect(app.composer).toHaveValue("Tag it");

  await page.goto(`${app.url}&view=settings&section=memory`);
  await expect(notes).toHaveCount(2);
  sandbox.session(turns(1), { cwd: sandbox.home, start: Date.now() + 60_000 });
  await expect(app.sidebar).toContainText("question 1");
  await expect(page.getByRole("combobox", { name: "Folder" })).toHaveValue(sandbox.project);
});

test("in Full an rm of the user's file asks first, and the sandbox holds a command", async ({
  start,
  sandbox,
  model,
  page,
}) => {
  const mine = sandbox.write("project/notes.txt", "mine");
  const app = await start({ args: [sandbox.project] });
  await app.choose(page.getByRole("button", { name: /^Mode/ }), /^Full/);
  await app.button("Sandbox").click();
  await expect(app.button("Sandbox")).toHaveAttribute("aria-pressed", "true");
  replies(model, call("bash", { command: "rm notes.txt" }), call("bash", { command: "touch ../agent/out" }));
  await app.send("Tidy up");
  await expect(page.getByText("This removes files that the agent did not create")).toBeVisible();
  await app.button("Deny").click();
  await expect(app.log).toContainText("Read-only file system");
  expect([existsSync(mine), existsSync(join(sandbox.agentDir, "out"))]).toEqual([true, false]);
});

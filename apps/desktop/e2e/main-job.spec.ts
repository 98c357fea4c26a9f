import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { heldReply } from "../../../test-support/scripts.ts";
import { assistant, turns, user } from "../../../test-support/sessions.ts";
import { appFolder, expect, test } from "./fixtures.ts";

const pi = join(appFolder, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");

test("open a session, prompt, watch, approve an edit, see its diff, quit, and continue in terminal pi", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  const file = sandbox.write("project/greet.js", 'export const greeting = "Helo";\n');
  const path = sandbox.session([user("What does greet.js do?"), assistant("It exports a **greeting**.")]);
  sandbox.session(turns(1), { id: "elsewhere", cwd: "/another/website" });
  const before = readFileSync(path, "utf8");
  const held = heldReply("I see a typo", ", fixing it.");
  const edit = { name: "edit", arguments: { path: "greet.js", edits: [{ oldText: "Helo", newText: "Hello" }] } };
  model.script = ({ toolResults }) =>
    toolResults.length > 0 ? { text: "Fixed." } : { ...held.script(), toolCalls: [edit] };

  const { sidebar, log, send, button, quit, expectAccessible } = await start();
  await expect(sidebar.getByRole("button", { name: "website", exact: true })).toBeVisible();
  await sidebar.getByRole("button", { name: /What does greet\.js do/ }).click();
  await expect(log.getByRole("strong")).toHaveText("greeting");
  await expect(page).toHaveURL(/\?session=s1$/);
  expect(readFileSync(path, "utf8")).toBe(before);

  await send("Fix the typo");
  await expect(log).toContainText("I see a typo");
  await expect(button("Stop")).toBeVisible();
  await expect(log).not.toContainText("fixing it");
  held.release();

  const approval = page.getByRole("region", { name: "Approval needed" });
  await expect(approval).toContainText('Added: export const greeting = "Hello";');
  await expect(sidebar).toContainText(/Needs you\s*What does greet/);
  await expect(sidebar.getByRole("img", { name: "Needs you" }).last()).toBeVisible();
  expect(readFileSync(file, "utf8")).toContain("Helo");
  await expectAccessible();
  await button("Allow once").click();

  await expect(log).toContainText("Fixed.");
  await expect(log).toContainText('Removed: export const greeting = "Helo";');
  await expect(log.getByRole("mark")).toHaveText(["Helo", "Hello"]);
  await expect(button("Stop")).toBeHidden();
  expect(readFileSync(file, "utf8")).toBe('export const greeting = "Hello";\n');
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await expect(log).toContainText("Fixed.");
  await expectAccessible();
  expect(await quit()).toEqual([null, "SIGINT"]);

  model.script = ({ messages }) => ({
    text: messages
      .slice(1)
      .map(({ role, text }) => `${role}: ${text}`)
      .join("\n"),
  });
  const terminal = promisify(execFile)(process.execPath, [pi, "--session", path, "--print", "And from here?"], {
    cwd: sandbox.project,
    env: sandbox.env,
  });
  terminal.child.stdin.end();
  expect((await terminal).stdout).toMatch(
    /user: What does greet[\s\S]*user: Fix the typo\nassistant: I see a typo, fixing it\.\ntool: Successfully.*\nassistant: Fixed\.[\s\S]*user: And from here\?/,
  );
  expect(readFileSync(path, "utf8").startsWith(before)).toBe(true);

  await start({ query: "&session=s1" });
  await expect(log.getByText("And from here?", { exact: true })).toBeVisible();
});

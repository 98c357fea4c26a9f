import { existsSync, readFileSync } from "node:fs";
import { assistant, sessionLines, sessionText, turns, user } from "../../../test-support/sessions.ts";
import { expect, test } from "./fixtures.ts";

const costing = (total) => ({ usage: { input: 900, output: 100, cacheRead: 0, cacheWrite: 0, cost: { total } } });

test("search opens a hit on a side branch, usage adds up, and an export is previewed and saved", async ({
  sandbox,
  model: _,
  start,
  page,
}) => {
  sandbox.session([
    user("Name the release"),
    assistant("Which theme?", costing(1.25)),
    user("Animals"),
    assistant("Call it Axolotl, or 蝾螈计划.", costing(0.5)),
    { ...user("Rivers <script>alert(1)</script>"), parentId: "e2" },
    assistant("Call it Danube.", costing(0.25)),
  ]);
  const elsewhere = { id: "other", cwd: "/another/website", start: Date.parse("2026-03-09T09:00:00Z") };
  sandbox.session([user("Draw an axolotl"), assistant("Done.", { ...costing(3), model: "large" })], elsewhere);
  const { button, log, choose, expectAccessible } = await start();

  await button("Search").click();
  const hits = page.getByRole("listbox", { name: "Results" }).getByRole("option");
  const field = page.getByRole("searchbox");
  await field.fill("axolo");
  await expect(hits).toHaveCount(2);
  await expectAccessible();
  await page.getByRole("combobox", { name: "Where" }).selectOption("Prompts");
  await expect(hits).toHaveText([/Draw an axolotl/]);
  await page.getByRole("combobox", { name: "Project" }).selectOption("project");
  await expect(page.getByText("Nothing matches.")).toBeVisible();
  await page.getByRole("combobox", { name: "Where" }).selectOption("Anywhere");
  await field.fill("蝾螈");
  await expect(hits.getByRole("mark")).toHaveText("蝾螈");
  await field.press("Enter");
  await expect(log.locator("[data-focused]")).toContainText("Call it Axolotl");
  await expect(page.getByText("You are reading another branch.")).toBeVisible();
  await expect(log).not.toContainText("Danube");
  await button("Back to the current one").click();
  await expect(log).toContainText("Danube");

  await choose(button("More"), "Export…");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Call it Danube.");
  await expectAccessible();
  await dialog.getByRole("radio", { name: "HTML" }).check();
  await dialog.getByRole("radio", { name: "Dark" }).check();
  const preview = dialog.locator("iframe").contentFrame().locator("body");
  await expect(preview).toContainText("Rivers <script>alert(1)</script>");
  const [download] = await Promise.all([page.waitForEvent("download"), button("Save file").click()]);
  expect(download.suggestedFilename()).toBe("Name-the-release.html");
  const saved = readFileSync(await download.path(), "utf8");
  expect(saved).toContain("Danube");
  expect(saved).not.toMatch(/<script|Axolotl/);

  await button("Usage").click();
  await expect(page.getByRole("definition")).toHaveText(["$5.00", /^4(\.0)?k$/i, "4", "0%"]);
  await expectAccessible();
  await page.getByRole("combobox", { name: "Project" }).selectOption("website");
  await expect(page.getByRole("definition").first()).toHaveText("$3.00");
});

test("rename, pin, archive, delete and undo, import, relocate and repair", async ({ sandbox, model, start, page }) => {
  const path = sandbox.session(turns(1));
  sandbox.session([user("In a moved project"), assistant("Yes.")], { id: "moved", cwd: `${sandbox.home}/gone` });
  const lines = sessionLines([user("Torn apart"), ...turns(2).slice(1)], { id: "torn", cwd: sandbox.project });
  lines[2] = lines[2].slice(0, 30);
  const torn = sandbox.write("agent/sessions/p/torn.jsonl", `${lines.join("\n")}\n`);
  const { button, log, sidebar, composer, send, choose, expectAccessible } = await start({ query: "&session=s1" });
  const item = (name) => sidebar.getByRole("button", { name });

  await choose(button("More"), "Rename…");
  await page.getByRole("textbox", { name: "Rename session" }).fill("Budget");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Budget");
  await item(/Budget/).hover();
  await choose(button("Session actions"), "Pin");
  await expect(sidebar).toContainText(/Pinned\s*Budget/);
  await choose(button("More"), "Archive");
  await expect(item(/Budget/)).toBeHidden();
  await choose(button("More"), "Unarchive");
  await expect(item(/Budget/)).toBeVisible();

  const before = readFileSync(path, "utf8");
  await choose(button("More"), "Delete");
  await expect(item(/Budget/)).toBeHidden();
  expect(existsSync(path)).toBe(false);
  await expectAccessible();
  await button("Undo").click();
  await expect(log).toContainText("answer 1");
  expect(readFileSync(path, "utf8")).toBe(before);

  async function upload(name, text) {
    const chooser = page.waitForEvent("filechooser");
    await choose(button("Commands"), "Import a session…");
    await (await chooser).setFiles(sandbox.write(name, text));
  }
  await upload("server.jsonl", '{"level":"info"}\n');
  await expect(page.getByRole("alert")).toContainText(/server\.jsonl is not a/);
  await button("Dismiss").click();
  await upload("gift.jsonl", sessionText([user("A gift"), assistant("Thanks.")], { cwd: sandbox.project }));
  await expect(log).toContainText("Thanks.");
  await choose(button("More"), "Delete");
  await expect(button("Undo")).toBeVisible();
  await choose(button("Commands"), "Trash…");
  await expect(page.getByRole("dialog")).toContainText("A gift");
  await expectAccessible();
  await button("Restore").click();
  await expect(page.getByText("Moved to the trash.")).toBeHidden();
  await expect(log).toContainText("Thanks.");

  await item(/In a moved project/).click();
  await button("Relocate").click();
  await page.getByRole("textbox", { name: "Folder" }).fill(sandbox.project);
  await button("Open folder").click();
  await expect(page.locator("header .pw-path")).toHaveAttribute("title", sandbox.project);
  await expect(button("Relocate")).toBeHidden();
  await expect(log).toContainText("In a moved project");

  await item(/Torn apart/).click();
  await expect(log).toContainText(/Torn apart.*answer 2/);
  await expect(page.getByText(/^Line 3: /)).toBeVisible();
  await expectAccessible();
  expect(readFileSync(torn, "utf8")).toBe(`${lines.join("\n")}\n`);
  await button("Repair").click();
  await expect(button("Repair")).toBeHidden();
  model.script = ({ messages }) => ({ text: `We began with: ${messages[1].text}` });
  await send("Where did we begin?");
  await expect(log).toContainText("We began with: Torn apart");
  await expect(composer).toHaveValue("");
});

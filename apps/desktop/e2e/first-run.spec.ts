import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "./fixtures.ts";

test("with no model: a local server's URL, then the scratch folder", async ({ sandbox, model, start, page }) => {
  rmSync(`${sandbox.agentDir}/models.json`);
  const { button, send, log, sidebar, expectAccessible } = await start();
  await expect(page.getByRole("tab")).toHaveText(["API key", "Local server", "Demo"]);
  await expectAccessible();
  await page.getByRole("tab", { name: "Local server" }).click();
  await page.getByLabel("Server URL").fill(model.url);
  await button("Connect").click();
  await button("Use a scratch folder").click();
  await send("hello");
  await expect(log).toContainText("You said: hello");
  await expect(sidebar).toContainText("scratch");
});

test("with no model: a wrong key says so, and can be replaced on the spot", async ({ sandbox, model, start, page }) => {
  sandbox.write("agent/models.json", { providers: { groq: { baseUrl: model.url } } });
  model.script = ({ apiKey }) =>
    apiKey === "right" ? { text: "Welcome." } : { error: { status: 401, message: "Bad key" } };
  const { button, send, log } = await start({ args: [sandbox.project] });
  await page.getByLabel("Provider").selectOption("groq");
  await page.getByRole("textbox", { name: "API key" }).fill("wrong");
  await button("Save key").click();
  await expect(page.getByRole("heading", { name: "What shall we do in project?" })).toBeVisible();
  await send("my prompt");
  await expect(log).toContainText(/my prompt.*rejected the API key.*401/);

  await button("Change key").click();
  await page.getByRole("textbox", { name: "API key" }).fill("right");
  await button("Save key").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await send("again");
  await expect(log).toContainText("Welcome.");
});

test("the demo is labelled, fixes a real file, and leaves nothing behind", async ({ sandbox, start, page }) => {
  const { button, log, quit } = await start({ args: ["--demo"] });
  await expect(page.getByRole("status")).toContainText("the model is scripted");
  await page.getByRole("button", { name: /loses a cent/ }).click();
  await expect(page.getByRole("combobox", { name: "Model" })).toHaveText("Scripted demo model");
  await button("Allow once").click();
  await expect(page.getByRole("region", { name: "Approval needed" })).toContainText("node --test");
  await button("Allow once").click();
  await expect(log).toContainText("Both tests pass");
  const folder = await page.locator("header .pw-path").getAttribute("title");
  expect(readFileSync(`${folder}/split.js`, "utf8")).toContain("leftover");
  await quit();
  expect(existsSync(folder)).toBe(false);
  expect(readdirSync(sandbox.agentDir)).toEqual(["settings.json"]);
});

test("the demo can be entered from the first screen, denied, and left", async ({ start, page }) => {
  const { button, send, log } = await start();
  await page.getByRole("tab", { name: "Demo" }).click();
  await button("Start the demo").click();
  await send("anything");
  await button("Deny").click();
  await expect(log).toContainText("The edit was not applied");
  await button("Leave the demo").click();
  await expect(page.getByRole("heading", { name: "Give pi a model to work with" })).toBeVisible();
});

test("the folder picker browses, names a missing folder, and an untrusted project asks first", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  const folder = `${sandbox.home}/my 项目`;
  sandbox.write("my 项目/.pi/APPEND_SYSTEM.md", "Project rules.");
  model.script = ({ messages }) => ({ text: messages[0].text.includes("Project rules.") ? "with rules" : "without" });
  const { button, send, log, composer, expectAccessible } = await start();
  await button("New session").click();
  const field = page.getByRole("textbox", { name: "Folder" });
  await field.fill(`${sandbox.home}/my`);
  await field.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(`There is no folder at ${sandbox.home}/my.`);
  await button("my 项目").click();
  await button("Open folder").click();

  await send("hello");
  const trust = page.getByRole("dialog", { name: "Trust this project?" });
  await expect(trust).toContainText(folder);
  await expectAccessible();
  await page.keyboard.press("Escape");
  await expect(composer).toHaveValue("hello");
  await composer.press("Enter");
  await trust.getByRole("button", { name: "Trust once" }).click();
  await expect(log).toContainText("with rules");
});

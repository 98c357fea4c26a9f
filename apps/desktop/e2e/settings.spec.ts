import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { assistant, user } from "../../../test-support/sessions.ts";
import { appFolder, expect, test } from "./fixtures.ts";

const textAt = (path) => readFileSync(path, "utf8");
const rowOf = (page, name) => page.getByRole("group", { name, exact: true });
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("a newcomer signs in, adds an endpoint, tests it and makes it the default", async ({
  sandbox,
  model,
  start,
  page,
}) => {
  rmSync(`${sandbox.agentDir}/models.json`);
  sandbox.write(
    "agent/extensions/acme.js",
    `export default (pi) => pi.registerProvider("acme", {
      name: "Acme", baseUrl: "${model.url}", api: "openai-completions",
      models: [{ id: "rocket", name: "Rocket", reasoning: true, input: ["text"], contextWindow: 200000, maxTokens: 99,
        cost: { input: 3, output: 15, cacheRead: 0, cacheWrite: 0 } }],
      oauth: { name: "Acme", getApiKey: ({ access }) => access, refreshToken: async (same) => same,
        async login({ onAuth, onManualCodeInput }) {
          onAuth({ url: "${model.url}/authorize" });
          return { access: await onManualCodeInput(), refresh: "r", expires: Date.now() + 3600000 };
        } } });`,
  );
  const { button, command, send, log, composer, expectAccessible } = await start({ args: [sandbox.project] });
  await page.getByRole("button", { name: /Sign in with a subscription/ }).click();
  await page.getByLabel("Find a provider").fill("acme");
  await press(rowOf(page, "Acme"), "Sign in");
  await expect(page.getByRole("link", { name: /Open 127/ })).toHaveAttribute("href", `${model.url}/authorize`);
  await page.reload();
  await page.getByLabel("Paste the authorization code").fill("pasted");
  await expectAccessible();
  await button("Continue").click();
  await expect(rowOf(page, "Acme")).toContainText("Signed in");

  await button("Models").click();
  await expect(rowOf(page, "acme/rocket")).toContainText("200k context · $3 in, $15 out · thinking: minimal");
  await button("Add an endpoint").click();
  await page.getByLabel("URL").fill(model.url);
  await page.getByLabel("Name").fill("lab");
  await button("Ask the server for its models").click();
  await expect(page.getByRole("textbox", { name: "Models" })).toHaveValue("scripted");
  await button("Save").click();
  await press(rowOf(page, "lab/scripted"), "Test");
  await expect(page.getByText(/scripted answered in \d+ ms/)).toBeVisible();
  await press(rowOf(page, "acme/rocket"), "Make default");
  await expect(page.getByText("New sessions start on Rocket.")).toBeVisible();
  await press(rowOf(page, "lab/scripted"), "Make default");
  await expect(page.getByText("New sessions start on scripted.")).toBeVisible();
  await expectAccessible();

  await press(rowOf(page, "lab"), "Remove");
  await press(page.getByRole("dialog"), "Remove");
  await expect(page.getByRole("dialog")).toBeHidden();
  await command("Open a folder");
  await button("Use a scratch folder").click();
  await expect(page.getByRole("status").filter({ hasText: "lab/scripted is unavailable" })).toBeVisible();
  await send("hello");
  await expect(page.getByRole("alert")).toContainText('pi has no provider "lab"');
  await expect(composer).toHaveValue("hello");
  await page.getByRole("combobox", { name: "Model" }).click();
  await page.getByRole("option", { name: /Rocket/ }).click();
  await expect(page.getByRole("combobox", { name: "Model" })).toHaveText("Rocket");
  await send("hello");
  await expect(log).toContainText("You said: hello");
});

test("an MCP server, a package and a skill are added, checked and switched off", async ({ sandbox, start, page }) => {
  const { button, choose, expectAccessible } = await start({ query: "&view=settings&section=mcp" });
  await button("Add a server").click();
  await page.getByLabel("Name").fill("notes");
  await page
    .getByRole("textbox", { name: "Command" })
    .fill(`${process.execPath} ${join(appFolder, "../../packages/agent-host/test/mcp-server.mjs")}`);
  await page.getByLabel("Environment").fill("API_TOKEN=the-wrong-token");
  await button("Save").click();
  await button("Test").click();
  await expect(page.getByRole("alert")).toContainText("Refusing the token ••••••");
  await choose(button("More for notes"), "Edit");
  await expect(page.getByLabel("Environment")).toHaveValue("API_TOKEN=••••••");
  await page.getByLabel("Environment").fill('API_TOKEN="the-right-token"');
  await button("Save").click();
  await button("Test").click();
  await expect(page.getByText("list_notes: Lists the notes")).toBeVisible();
  await expectAccessible();

  sandbox.write("kit/prompts/review.md", "Review it.");
  sandbox.write("pdf/SKILL.md", "---\nname: pdf\ndescription: Reads PDFs\n---\n<b>Carefully.</b>");
  await button("Packages and skills").click();
  await button("Install a package").click();
  await page.getByRole("textbox", { name: "Install a package" }).fill("~/kit");
  await page.keyboard.press("Enter");
  await page.getByRole("switch", { name: "review" }).click();
  await expect.poll(() => textAt(`${sandbox.agentDir}/settings.json`)).toContain("-prompts/review.md");
  await button("Add a skill").click();
  await page.getByLabel("Git URL or folder").fill("~/pdf");
  await button("Read it").click();
  await expect(rowOf(page, "SKILL.md")).toContainText("<b>Carefully.</b>");
  await button("Install pdf").click();
  await expect(page.getByRole("switch", { name: "pdf" })).toBeChecked();
  await expectAccessible();
});

test("preferences and shortcuts reach another browser, and a broken file spoils only its own panel", async ({
  sandbox,
  start,
  page,
  browser,
}) => {
  const { button, url, expectAccessible } = await start();
  const other = await browser.newPage();
  await other.goto(url.href);
  await button("Settings").click();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.close();
  expect(JSON.parse(textAt(`${sandbox.agentDir}/workbench/settings.json`))).toEqual({ version: 1, theme: "dark" });

  await button("Shortcuts").click();
  for (const keys of ["ControlOrMeta+j", "Alt+1"]) {
    await rowOf(page, "Settings").getByRole("button").last().click();
    await page.keyboard.press(keys);
    await expect(page.getByRole("alert")).toHaveCount(keys === "Alt+1" ? 0 : 1);
  }
  await page.keyboard.press("Alt+1");
  await expect(page.getByRole("heading", { name: "General" })).toBeVisible();

  await button("Agent").click();
  await expect(page.getByText(/This spends money/)).toBeVisible();
  await page.getByLabel("Tokens to keep free").fill("20,000");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => JSON.parse(textAt(`${sandbox.agentDir}/settings.json`)).compaction)
    .toEqual({ reserveTokens: 20000 });
  await expectAccessible();

  sandbox.write("agent/trust.json", { [sandbox.project]: true });
  sandbox.write("agent/settings.json", '{\n"retry": {');
  await expect(page.getByRole("alert")).toContainText("settings.json, line 2");
  await button("Trust and rules").click();
  await press(rowOf(page, sandbox.project), "Revoke");
  await expect(rowOf(page, sandbox.project)).toBeHidden();
  await button("Diagnostics").click();
  await expect(rowOf(page, "Versions and logs")).toContainText(/pi: \d.*settings\.json, line 2/s);
});

test("a package is found on npm and installed from the search dialog", async ({ sandbox, start, page }) => {
  test.slow();
  const manifest = { name: "pi-notes", version: "1.2.0", keywords: ["pi-package"], maintainers: [] };
  sandbox.write("package/package.json", manifest);
  sandbox.write("package/prompts/jot.md", "Jot it down.");
  const tarball = execFileSync("tar", ["cz", "package"], { cwd: sandbox.home });
  const registry = createServer(({ url, headers }, response) => {
    const json = (body) => response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    const dist = { tarball: `http://${headers.host}/notes.tgz` };
    if (url.includes("broken")) response.writeHead(500).end();
    else if (url.includes("/search")) json({ objects: [{ package: { ...manifest, description: "<b>Notes</b>" } }] });
    else if (url === "/notes.tgz") response.end(tarball);
    else json({ name: "pi-notes", "dist-tags": { latest: "1.2.0" }, versions: { "1.2.0": { ...manifest, dist } } });
  }).unref();
  await once(registry.listen(0, "127.0.0.1"), "listening");
  sandbox.write(".npmrc", `registry=http://127.0.0.1:${registry.address().port}\naudit=false\nupdate-notifier=false`);

  const { button, expectAccessible } = await start({ query: "&view=settings&section=packages" });
  const patient = expect.configure({ timeout: 30_000 });
  const search = (text) =>
    page
      .getByLabel("Keywords")
      .fill(text)
      .then(() => page.keyboard.press("Enter"));
  await button("Search npm").click();
  await search("broken");
  await patient(page.getByRole("alert")).toContainText(/npm could not search.*500/s);
  await search("notes");
  await patient(rowOf(page, "pi-notes")).toContainText("<b>Notes</b>");
  await expectAccessible();
  await press(rowOf(page, "pi-notes"), "Install");
  await patient(page.getByRole("switch", { name: "jot" })).toBeChecked();
  registry.close();
});

test("the editor and the terminal from Settings are the ones that open", async ({ sandbox, start, page }) => {
  for (const name of ["code", "wezterm"])
    chmodSync(sandbox.write(`my tools/${name}`, '#!/bin/sh\necho "$@" >"$0.tmp"; mv "$0.tmp" "$0.ran"\n'), 0o755);
  const tool = (name) => join(sandbox.home, "my tools", name);
  const ran = (name) => (existsSync(tool(`${name}.ran`)) ? textAt(tool(`${name}.ran`)) : "");
  sandbox.write("project/a.txt", "text");
  sandbox.session([user("hello"), assistant("hi")]);
  const { button, command, log } = await start({ query: "&session=s1" });
  async function prefer(label, text, file) {
    await button("Settings").click();
    await page.getByRole("textbox", { name: label }).fill(text);
    await page.keyboard.press("Enter");
    await expect.poll(() => existsSync(file) && textAt(file)).toContain(JSON.stringify(text));
    await page.goBack();
    await expect(log).toContainText("hello");
  }

  await prefer(
    "Terminal program",
    `"${tool("wezterm")}" start --always-new-process`,
    `${sandbox.agentDir}/workbench/settings.json`,
  );
  await command("Open in terminal");
  await expect.poll(() => ran("wezterm")).toMatch(/^start --always-new-process -- sh -c .*s1\.jsonl/);

  await prefer("Editor command", "/nowhere/code --wait", `${sandbox.agentDir}/settings.json`);
  await command("Show the files");
  await button("a.txt").click();
  await button("Open in your editor").click();
  await expect(page.getByRole("alert")).toContainText("/nowhere/code --wait");
  await prefer("Editor command", `"${tool("code")}" --wait`, `${sandbox.agentDir}/settings.json`);
  await button("Open in your editor").click();
  await expect.poll(() => ran("code")).toBe(`--wait ${sandbox.project}/a.txt\n`);
});

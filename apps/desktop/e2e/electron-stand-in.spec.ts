import { execFileSync } from "node:child_process";
import { chmodSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { isRunning } from "../../../test-support/processes.ts";
import { calling, echo, heldReply } from "../../../test-support/scripts.ts";
import { approveAWrite } from "./desktop-story.ts";
import { appFolder, test as base, controls, expect, startProgram } from "./fixtures.ts";

const test = base.extend({
  folder: appFolder,

  /** The built main, preload and host entry, with a real host process and a real Chromium for the window. */
  async desktop({ sandbox, model: _, launchOptions, folder }, use) {
    const profile = join(sandbox.home, "chromium");
    const browser = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      args: [...launchOptions.args, "--remote-debugging-port=0"],
    });
    const [port] = readFileSync(join(profile, "DevToolsActivePort"), "utf8").split("\n");
    const shell = sandbox.write(
      "shell",
      '#!/bin/sh\necho "Welcome!"\nexport FROM_RC=yes\n[ -n "$2" ] && exec /bin/sh -c "$2"\nexec /bin/sh\n',
    );
    chmodSync(shell, 0o755);
    const env = { ...sandbox.env, SHELL: shell, STAND_IN_CHROMIUM: `http://127.0.0.1:${port}` };
    const opened = browser.waitForEvent("page");
    const app = await startProgram(
      [join(import.meta.dirname, "electron-stand-in/launch.mjs"), folder, `--folder=${sandbox.project}`],
      env,
      { ipc: true },
    );
    const page = await opened;
    const inMain = (run, argument) =>
      new Promise((resolve) => {
        app.child.once("message", resolve);
        app.child.send({ source: String(run), argument });
      });
    await use({ ...app, ...controls(page), page, browser, inMain });
    await app.quit();
    await browser.close();
  },
});

/** Asks the agent, whose shell is a child of the engine, which is a child of the host. */
async function askForPids({ send, button, log }, model) {
  model.script = calling("bash", {
    command: 'echo "rc $FROM_RC engine $PPID host $(ps -o ppid= -p $PPID | xargs) end"',
  });
  await send("Who runs you?");
  await button("Allow once").click();
  const answer = /rc yes engine (\d+) host (\d+) end/;
  await expect(log).toContainText(answer);
  await expect(button("Stop")).toBeHidden();
  const [, engine, host] = answer.exec(await log.innerText()).map(Number);
  return { engine, host };
}

test("the shell runs a prompt over a MessagePort, under a content security policy", async ({
  desktop,
  sandbox,
  model,
}) => {
  await approveAWrite(desktop.page, sandbox, model);
  expect((await desktop.page.reload()).headers()["content-security-policy"]).toContain("default-src 'self'");
});

test("a killed host is restarted, and the window carries on, with the crash in its diagnostics", async ({
  desktop,
  sandbox,
  model,
}) => {
  const { engine, host } = await askForPids(desktop, model);
  await desktop.composer.fill("still here");
  process.kill(host, "SIGKILL");
  await expect.poll(() => isRunning(engine)).toBe(false);
  model.script = echo;
  await desktop.button("Send").click();
  await expect(desktop.log).toContainText("You said: still here");

  sandbox.write("agent/auth.json", { acme: { type: "api_key", key: "plain-words-kept-secret" } });
  await desktop.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.emit("console-message", {
      level: "error",
      message: "sent plain-words-kept-secret",
    }),
  );
  await desktop.command("Diagnostics");
  await expect(desktop.page.getByRole("main")).toContainText(/## main\.log.*The host ended.*sent ••••••/s);
});

test("a shutdown during a reply waits for it to be saved, and ends every process", async ({
  desktop,
  sandbox,
  model,
}) => {
  const pids = await askForPids(desktop, model);
  model.script = heldReply().script;
  await desktop.send("go");
  await expect(desktop.log).toContainText("So far");
  const shutDown = ({ powerMonitor }) => {
    const event = new Event("shutdown", { cancelable: true });
    powerMonitor.emit("shutdown", event);
    return event.defaultPrevented;
  };
  expect(await desktop.inMain(shutDown)).toBe(true);
  await desktop.exited;
  expect(Object.values(pids).filter(isRunning)).toEqual([]);
  const [file] = globSync(`${sandbox.agentDir}/sessions/*/*.jsonl`);
  expect(readFileSync(file, "utf8")).toContain("So far");
});

const outside = ({ desktop, labelsOf }) => ({ ...desktop, tray: labelsOf(desktop.tray), menu: labelsOf(desktop.menu) });

test("a run shows in the tray and keeps the machine awake, outlives its page, and is asked about before quitting", async ({
  desktop,
  model,
}) => {
  const { inMain, send, log, page, browser } = desktop;
  const held = heldReply();
  const write = { name: "write", arguments: { path: "a.txt", content: "a" } };
  model.script = ({ toolResults }) =>
    toolResults.length ? { text: "Done." } : { ...held.script(), toolCalls: [write] };
  await send("Tom & Jerry");
  await expect(log).toContainText("So far");
  await expect.poll(() => inMain(outside)).toMatchObject({ awake: true, badge: 0 });
  await expect
    .poll(async () => (await inMain(outside)).tray.slice(0, 2))
    .toEqual(["1 running, 0 waiting for you", "Tom && Jerry"]);

  const reloaded = page.waitForEvent("load");
  await inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.emit("render-process-gone", {}, { reason: "crashed" }),
  );
  await reloaded;
  await expect(log).toContainText("So far");

  await page.close();
  await expect.poll(async () => (await inMain(outside)).asked).toEqual(["Agents are still at work. Quit anyway?"]);
  held.release();
  await expect.poll(() => inMain(outside)).toMatchObject({ awake: false, badge: 1 });
  const opened = browser.waitForEvent("page");
  await inMain(({ desktop }) => desktop.notifications.at(-1).emit("click"));
  const again = controls(await opened);
  await again.button("Allow once").click();
  await expect(again.log).toContainText("Done.");
  await expect.poll(async () => (await inMain(outside)).tray[0]).toBe("No agent is at work");
  await inMain(({ app }) => app.quit());
  expect(await desktop.exited).toEqual([0, null]);
});

test("menus run the page's commands, and the folder picker, dropped files and second windows are native", async ({
  desktop,
  sandbox,
}) => {
  const { inMain, page, button, composer, browser, command } = desktop;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "on disk.txt", mimeType: "text/plain", buffer: Buffer.from("x") });
  await expect(composer).toHaveValue('"/dropped/on disk.txt" ');

  await expect.poll(async () => (await inMain(outside)).menu).toContain("Open a folder");
  const picked = join(sandbox.write("picked/file", ""), "..");
  await inMain(
    ({ desktop, choose }, folder) => choose(Object.assign(desktop, { folder }).menu, "Open a folder"),
    picked,
  );
  await button("Choose…").click();
  await expect(page.getByRole("heading", { name: /picked/ })).toBeVisible();

  await command("简体中文");
  await expect.poll(async () => (await inMain(outside)).menu).toContain("新建窗口");
  const opened = browser.waitForEvent("page");
  await inMain(({ app }, folder) => app.emit("second-instance", {}, [], "", { folder }), sandbox.project);
  await expect((await opened).getByRole("heading", { name: /project/ })).toBeVisible();
  const fromElsewhere = ({ ipcMain, BrowserWindow }) => {
    const event = {
      sender: BrowserWindow.getAllWindows()[0].webContents,
      senderFrame: { url: "https://example.com/" },
    };
    return Promise.try(() => ipcMain.invoke("pi-workbench:request", event, "newWindow")).catch(String);
  };
  expect(await inMain(fromElsewhere)).toBe("Error: Refused.");
});

test("a host that keeps crashing ends in an error page with the log, from which the app starts again", async ({
  desktop,
}) => {
  const { inMain, page, button } = desktop;
  await expect(button("New session")).toBeVisible();
  const killed = [];
  while (killed.length < 4) {
    // The window shows before the first host is started.
    await expect.poll(async () => (await inMain(outside)).hostPid).not.toBe(killed.at(-1));
    killed.push((await inMain(outside)).hostPid);
    process.kill(killed.at(-1), "SIGKILL");
  }
  await expect(page.getByRole("heading", { name: "keeps crashing" })).toBeVisible();
  await expect(page.locator("pre")).toContainText("The host ended");
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.getByText("appear in this list")).toBeVisible();
});

const staged = test.extend({
  async folder({ sandbox }, use) {
    const folder = join(sandbox.home, "staged app");
    execFileSync(process.execPath, [join(appFolder, "../../scripts/stage-desktop.mjs"), folder], { stdio: "pipe" });
    expect(readFileSync(join(folder, "package.json"), "utf8")).not.toContain("file:");
    expect(globSync("**/*.{map,d.ts}", { cwd: folder })).toEqual([]);
    await use(folder);
  },
});

staged(
  "the folder that is packaged runs a prompt, a TypeScript extension, a terminal and search",
  async ({ desktop, sandbox, model }) => {
    const { send, log, button, command, page } = desktop;
    sandbox.write(
      "agent/extensions/typed.ts",
      `import { VERSION, type ExtensionAPI } from "@earendil-works/pi-coding-agent";
     export default (pi: ExtensionAPI): void => pi.on("input", ({ text }) => ({ action: "transform", text: \`\${text} under pi \${VERSION}\` }));`,
    );
    model.script = echo;
    await send("pelican");
    await expect(log).toContainText("You said: pelican under pi 1.");
    await command("Show the terminal");
    await button("New terminal").click();
    await page.getByRole("textbox", { name: "Terminal input" }).pressSequentially("echo $((6 * 7))th\n");
    await expect(page.getByRole("complementary", { name: "Panel" })).toContainText("42th");
    await button("Search").click();
    await page.getByRole("searchbox").fill("pelic");
    await expect(page.getByRole("option", { name: /You said/ })).toBeVisible();
  },
);

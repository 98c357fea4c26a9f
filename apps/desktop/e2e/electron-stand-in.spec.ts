import { chmodSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { isRunning } from "../../../test-support/processes.ts";
import { calling, echo, heldReply } from "../../../test-support/scripts.ts";
import { approveAWrite } from "./desktop-story.ts";
import { appFolder, test as base, controls, expect, startProgram } from "./fixtures.ts";

const test = base.extend({
  /** The built main, preload and host entry, with a real host process and a real Chromium for the window. */
  async desktop({ sandbox, model: _, launchOptions }, use) {
    const profile = join(sandbox.home, "chromium");
    const browser = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      args: [...launchOptions.args, "--remote-debugging-port=0"],
    });
    const [port] = readFileSync(join(profile, "DevToolsActivePort"), "utf8").split("\n");
    const shell = sandbox.write("shell", '#!/bin/sh\necho "Welcome!"\nexport FROM_RC=yes\nexec /bin/sh -c "$2"\n');
    chmodSync(shell, 0o755);
    const env = { ...sandbox.env, SHELL: shell, STAND_IN_CHROMIUM: `http://127.0.0.1:${port}` };
    const opened = browser.waitForEvent("page");
    const app = await startProgram(
      [join(import.meta.dirname, "electron-stand-in/launch.mjs"), appFolder, `--folder=${sandbox.project}`],
      env,
    );
    const page = await opened;
    await use({ ...app, ...controls(page), page });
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

test("a killed host is restarted, and the window carries on", async ({ desktop, model }) => {
  const { engine, host } = await askForPids(desktop, model);
  await desktop.composer.fill("still here");
  process.kill(host, "SIGKILL");
  await expect.poll(() => isRunning(engine)).toBe(false);
  model.script = echo;
  await desktop.button("Send").click();
  await expect(desktop.log).toContainText("You said: still here");
});

test("quitting during a reply saves it and ends every process", async ({ desktop, sandbox, model }) => {
  const pids = await askForPids(desktop, model);
  model.script = heldReply().script;
  await desktop.send("go");
  await expect(desktop.log).toContainText("So far");
  await desktop.quit();
  expect(Object.values(pids).filter(isRunning)).toEqual([]);
  const [file] = globSync(`${sandbox.agentDir}/sessions/*/*.jsonl`);
  expect(readFileSync(file, "utf8")).toContain("So far");
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import { test as base, expect, type Page } from "@playwright/test";
import { createSandbox } from "../../../test-support/sandbox.ts";
import { echo } from "../../../test-support/scripts.ts";
import { sessionText } from "../../../test-support/sessions.ts";

export const appFolder = join(import.meta.dirname, "..");
export const bin = join(appFolder, "../../bin/pi-workbench.mjs");

/** Starts a Node program and resolves once it has printed its first line. */
export async function startProgram(args, env, { ipc = false, wrapper = [] } = {}) {
  const [program, ...words] = [...wrapper, process.execPath, ...args];
  const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "inherit", ...(ipc ? ["ipc"] : [])] });
  const exited = once(child, "exit");
  const failed = exited.then(([code]) => Promise.reject(new Error(`${args.join(" ")} ended with ${code}`)));
  const [firstLine] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const quit = (signal = "SIGINT") => {
    child.kill(signal);
    return exited;
  };
  return { firstLine, quit, exited, child };
}

export function controls(page: Page) {
  const composer = page.getByRole("textbox", { name: "Message" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    composer,
    button,
    log: page.getByRole("log"),
    sidebar: page.getByRole("navigation", { name: "Sessions" }),
    async send(text) {
      await composer.fill(text);
      await expect(button("Send")).toBeEnabled();
      await composer.press("Enter");
    },
    /** Opens a menu by its button and chooses an item. */
    async choose(menu, item) {
      await menu.click();
      await page
        .getByRole("menuitem", { name: item })
        .or(page.getByRole("menuitemradio", { name: item }))
        .click();
      await expect(page.getByRole("menu")).toBeHidden();
    },
    /** Runs a command from the palette. */
    async command(title) {
      await page.keyboard.press("ControlOrMeta+k");
      await page.getByRole("dialog").getByRole("combobox").fill(title);
      await page.keyboard.press("Enter");
    },
    /** Presses one of the buttons that appear beside a row of the transcript. */
    async act(text, action) {
      const row = page.getByRole("article").filter({ has: page.getByText(text, { exact: true }) });
      await row.hover();
      const target = row.getByRole("button", { name: action, exact: true });
      // The focus keeps it on show if the row moves from under the pointer.
      await target.focus();
      await target.click();
    },
    async expectAccessible() {
      // Contrast is wrong in the middle of a fade.
      await page.evaluate(() => {
        const fades = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
        return Promise.allSettled(fades.map(({ finished }) => finished));
      });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async sandbox({}, use) {
    const sandbox = createSandbox();
    sandbox.write("agent/settings.json", { retry: { baseDelayMs: 20, maxRetries: 1 } });
    const session = (drafts, header = {}) =>
      sandbox.write(
        `agent/sessions/p/${header.id ?? "s1"}.jsonl`,
        sessionText(drafts, { cwd: sandbox.project, ...header }),
      );
    await use({ ...sandbox, session });
    sandbox.remove();
  },

  async model({ sandbox }, use) {
    const model = await startScriptedModel(echo);
    await model.install(sandbox.agentDir);
    await use(model);
    await model.close();
  },

  /** Runs `pi-workbench web` and opens its link. Any uncaught error or policy violation in the page fails the test. */
  async start({ sandbox, page }, use) {
    const started = [];
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    page.on(
      "console",
      (message) => /Content Security Policy|default-src/.test(message.text()) && errors.push(message.text()),
    );
    await use(async ({ args = [], query = "", port = "0" } = {}) => {
      const app = await startProgram([bin, "web", "--no-open", "--port", port, ...args], sandbox.env);
      started.push(app);
      await page.goto(app.firstLine + query);
      return { ...app, ...controls(page), url: new URL(app.firstLine) };
    });
    await Promise.all(started.map((app) => app.quit()));
    expect(errors).toEqual([]);
  },
});

export { expect };

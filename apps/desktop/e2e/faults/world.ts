import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import { Client, fromWebSocket } from "@pi-workbench/agent-host/client";
import { contentText } from "@pi-workbench/session-store";
import { isRunning, processesOn } from "../../../../test-support/processes.ts";
import { turns } from "../../../../test-support/sessions.ts";
import { appTable } from "../../src/shared/app-table.ts";
import { test as base, bin, controls, expect, startProgram } from "../fixtures.ts";

/** How soon after a fault the window must show what is true. Only the long run times it, as CI's machines are busy. */
export const soon = process.env.FAULTS ? expect.configure({ timeout: 2000 }) : expect;

/** The app, with a page that watches it and a client that acts for the user, and the ways to kill each part. */
class World {
  /** By session, the prompts that were sent, and whether the host acknowledged each. */
  prompts = new Map<string, Map<string, boolean>>();
  #count = 0;

  constructor(parts) {
    Object.assign(this, parts);
  }

  /** `wrapper` is a command that runs the host, such as one that mounts another disk for it. */
  async startHost(wrapper = []) {
    const args = [bin, "web", "--no-open", "--port", this.url?.port ?? "0"];
    this.host = await startProgram(args, this.sandbox.env, { wrapper });
    this.url = new URL(this.host.firstLine);
    this.connect();
  }

  clientAt = (url) => new Client(appTable, fromWebSocket(new WebSocket(`ws://${url.host}/port${url.search}`)));

  connect() {
    this.client?.close();
    this.client = this.clientAt(this.url);
  }

  async show(session) {
    this.page ??= await this.context.newPage();
    await this.page.goto(`${this.url}&session=${session}`);
    this.window = controls(this.page);
    await expect(this.window.composer).toBeVisible();
  }

  newSession(drafts = turns(3)) {
    const id = `s${++this.#count}`;
    this.prompts.set(id, new Map());
    return { id, path: this.sandbox.session(drafts, { id }) };
  }

  async say(session, text, method = "session.prompt") {
    this.prompts.get(session).set(text, false);
    await this.client.call(method, { session, text, clientId: crypto.randomUUID() });
    this.prompts.get(session).set(text, true);
  }

  /** Resolves with the session's state once `test` holds for it. */
  until(session, test = () => true) {
    const { client } = this;
    return new Promise((resolve, reject) => {
      const next = (state) => {
        if (!test(state)) return;
        leave();
        resolve(state);
      };
      const leave = client.subscribe("session", { session }, { next, error: reject });
    });
  }

  engines = () => processesOn(this.sandbox.agentDir).filter(({ command }) => command.includes("engine/process.js"));

  async kill(victim) {
    const engines = this.engines().map(({ pid }) => pid);
    if (victim === "engine") for (const pid of engines) killIfThere(pid);
    else if (victim === "host") {
      await this.host.quit("SIGKILL");
      await this.startHost();
      // What opening the new link in any tab does.
      await this.page.evaluate((token) => localStorage.setItem("token", token), this.url.searchParams.get("token"));
    } else {
      const devtools = await this.context.browser().newBrowserCDPSession();
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      const [address, crashed] = [new URL(this.page.url()), this.page.waitForEvent("crash")];
      this.client.close();
      for (const { type, id } of processInfo) if (type === "renderer") killIfThere(id);
      await crashed;
      await Promise.all([this.page.close(), devtools.detach()]);
      this.page = await this.context.newPage();
      this.window = controls(this.page);
      this.connect();
      await this.page.goto(address.href);
    }
    return () => (victim === "page" ? [] : engines.filter(isRunning));
  }

  /** The messages that pi's own SDK finds. It reads a copy, since opening can change a file. */
  readWithPi(path) {
    const copy = join(this.sandbox.home, "copy.jsonl");
    copyFileSync(path, copy);
    const { messages } = SessionManager.open(copy).buildSessionContext();
    return messages.map(({ role, content, stopReason }) => ({ role, stopReason, text: contentText(content ?? "") }));
  }

  async expectNothingLost({ id, path }, earlierBytes) {
    expect(readFileSync(path, "utf8").startsWith(earlierBytes)).toBe(true);
    const { draft, queue } = await this.until(id, ({ pending }) => pending.length === 0);
    const messages = this.readWithPi(path);
    expect(messages.find(({ role }) => role === "user").text).toBe("question 1");
    const kept = [...messages.filter(({ role }) => role === "user"), ...queue.items, draft].flatMap(({ text }) =>
      text.split("\n\n"),
    );
    for (const [text, wasAcknowledged] of this.prompts.get(id))
      expect(wasAcknowledged ? [1] : [0, 1], `copies of "${text}"`).toContain(
        kept.filter((other) => other === text).length,
      );
  }

  async expectWindowTrue({ id, path }) {
    const { log, button } = this.window;
    await soon(this.page.getByText("Reconnecting")).toBeHidden();
    if (!existsSync(path)) return soon(log).toBeHidden();
    const { run, requests } = await this.until(id);
    await soon(button("Stop")).toBeVisible({ visible: run.phase !== "idle" });
    await soon(button("Allow once")).toBeVisible({ visible: requests.length > 0 });
    const last = this.readWithPi(path).findLast(({ role, text }) => text && ["user", "assistant"].includes(role));
    await soon(log).toContainText(last.text);
  }
}

function killIfThere(pid, signal = "SIGKILL") {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

export const test = base.extend({
  async world({ sandbox, model, context }, use) {
    const world = new World({ sandbox, model, context });
    await use(world);
    world.client?.close();
    for (const { pid, command } of processesOn(sandbox.agentDir))
      if (command.includes(" web ")) killIfThere(pid, "SIGTERM");
    await expect.poll(() => processesOn(sandbox.agentDir), "processes left behind").toEqual([]);
  },
});

export { expect };

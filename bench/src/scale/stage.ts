import { appendFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { connect, fromWebSocket, type HostClient } from "@pi-workbench/agent-host/client";
import { type ScriptedModel, startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import type { Browser, Locator, Page } from "playwright";
import { createSandbox, type Sandbox } from "../../../test-support/sandbox.ts";
import { sessionLines } from "../../../test-support/sessions.ts";
import { median } from "../table.ts";
import { type Server, stop, workbench } from "../window/apps.ts";
import { installProbe } from "../window/probe.ts";
import { timeTo } from "../window/suite.ts";

type Drafts = Parameters<typeof sessionLines>[0];

const SETTLE_MS = 700;

/** The app on a new agent folder, with a page and a client of its host. */
export class Stage implements AsyncDisposable {
  readonly sandbox: Sandbox = createSandbox();
  readonly #browser: Browser;
  #newest = Date.parse("2026-06-01T12:00:00Z");
  model!: ScriptedModel;
  server!: Server;
  page!: Page;
  client!: HostClient;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  get composer(): Locator {
    return this.page.getByRole("textbox", { name: "Message" });
  }

  /** Each is older than the one before. Its name is its id. */
  addSession(id: string, drafts: Drafts, cwd = this.sandbox.project): string {
    this.#newest -= 3_600_000;
    const [header, ...lines] = sessionLines([{ type: "session_info", name: id }, ...drafts], {
      id,
      cwd,
      start: this.#newest,
    });
    const path = this.sandbox.write(`agent/sessions/${cwd.replaceAll("/", "-")}/${id}.jsonl`, `${header}\n`);
    for (const line of lines) appendFileSync(path, `${line}\n`);
    return path;
  }

  /** Resolves to the time from launch to the paint of `text`, once the app has settled. */
  async start(text: string): Promise<number> {
    this.model = await startScriptedModel(({ prompt }) => ({ text: `heard ${prompt.slice(-20)}` }));
    await this.model.install(this.sandbox.agentDir);
    this.page = await this.#browser.newPage({ viewport: { width: 1280, height: 800 } });
    this.page.setDefaultTimeout(120_000);
    await this.page.addInitScript(`(${installProbe})(); globalThis.awaited = probe.painted("${text}", 120000);`);
    const started = Date.now();
    this.server = await workbench.start(this.sandbox.env);
    await this.page.goto(this.server.url, { waitUntil: "commit" });
    const ms = ((await this.page.evaluate(() => awaited)) ?? Number.NaN) - started;
    const { host, search } = new URL(this.server.url);
    this.client = connect(fromWebSocket(new WebSocket(`ws://${host}/port${search}`)));
    await this.client.call("sessions.search", { query: "x" });
    await this.page.getByText(/^Indexing/).waitFor({ state: "hidden" });
    await pause(3 * SETTLE_MS);
    return ms;
  }

  async timeTo(text: string, act: () => Promise<unknown>): Promise<number> {
    await pause(SETTLE_MS);
    return timeTo(this.page, text, act, 120_000);
  }

  open(id: string, lastText: string): Promise<number> {
    return this.timeTo(lastText, () =>
      this.page.getByRole("navigation").getByTitle(id, { exact: true }).first().dispatchEvent("click"),
    );
  }

  /** The median time from a key in the composer to its paint. */
  async typing(): Promise<number> {
    await this.composer.focus();
    await this.page.evaluate(() => void probe.keyToPaint.splice(0));
    await this.page.keyboard.type("the quick brown fox ", { delay: 80 });
    await pause(200);
    return median(await this.page.evaluate(() => probe.keyToPaint));
  }

  /** The longest task of the page since this was last asked, or 0 if none took 50 ms. */
  async longestTask(): Promise<number> {
    await pause(SETTLE_MS);
    return Math.max(0, ...(await this.page.evaluate(() => probe.longTasks.splice(0))));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.client?.close();
    await this.page?.close();
    if (this.server) await stop(this.server);
    await this.model?.close();
    this.sandbox.remove();
  }
}

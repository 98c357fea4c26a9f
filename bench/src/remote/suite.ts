import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type ScriptedModel, startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import type { Browser, Page } from "playwright";
import { createSandbox, type Sandbox } from "../../../test-support/sandbox.ts";
import { startRemote } from "../../../test-support/sshd.ts";
import type { Corpus } from "../corpus/corpus.ts";
import type { WrittenSession } from "../corpus/session.ts";
import { median, percentile, printTable } from "../table.ts";
import { launchBrowser, stop, workbench } from "../window/apps.ts";
import { installProbe } from "../window/probe.ts";
import { open } from "../window/suite.ts";

const ROUND_TRIP_MS = 100;
const SETTLE_MS = 1500;

async function withMachines<T>(
  count: number,
  local: Sandbox,
  browser: Browser,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const machines = Array.from({ length: count }, (_, i) => ({ id: `m${i}`, name: `Box ${i}`, route: { ssh: "box" } }));
  local.write("agent/workbench/machines.json", { version: 1, machines });
  const server = await workbench.start(local.env);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    await page.addInitScript(installProbe);
    await page.goto(`${server.url}&view=settings&section=machines`);
    await page
      .getByRole("main")
      .getByText("Online")
      .nth(count - 1)
      .waitFor({ timeout: 60_000 });
    await pause(2 * SETTLE_MS);
    return await use(page);
  } finally {
    await page.close();
    await stop(server);
  }
}

/** From each word leaving the model to its paint. */
async function streamLag(page: Page, model: ScriptedModel): Promise<number> {
  const lags: number[] = [];
  const done = Promise.withResolvers<void>();
  async function* words(): AsyncGenerator<string> {
    for (let i = 0; i < 15; i++) {
      await page.evaluate(
        (word) => void Object.assign(globalThis, { awaited: probe.painted(word, 5000) }),
        `word${i}x`,
      );
      const sent = Date.now();
      yield ` word${i}x`;
      lags.push(((await page.evaluate(() => awaited)) ?? Number.NaN) - sent);
      await pause(100);
    }
    done.resolve();
  }
  model.script = () => ({ text: words() });
  await page.getByRole("button", { name: "New session", exact: true }).click();
  await pause(SETTLE_MS);
  await page.getByRole("textbox", { name: "Message" }).fill("Go");
  await page.keyboard.press("Enter");
  await done.promise;
  return median(lags);
}

async function listFigures(page: Page, corpus: Corpus): Promise<{ frame: number; task: number; opening: number }> {
  const task = Math.max(0, ...(await page.evaluate(() => probe.longTasks)));
  const opening: number[] = [];
  for (const session of corpus.median.slice(1, 4)) opening.push(await pause(500).then(() => open(page, session)));
  const frames = await page.evaluate(async () => {
    const list = document.querySelector("nav .pw-virtual-list") as Element;
    const times: number[] = [];
    for (let i = 0; i < 120; i++) {
      list.scrollTop += 80;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  });
  return { frame: percentile(frames, 0.95), task, opening: median(opening) };
}

export async function remoteSuite(corpus: Corpus): Promise<void> {
  const local = createSandbox();
  const box = await startRemote(local, { delayMs: ROUND_TRIP_MS });
  await using model = await startScriptedModel(() => ({}));
  await using browser = await launchBrowser();
  try {
    cpSync(join(corpus.agentDir, "sessions"), join(box.agentDir, "sessions"), { recursive: true });
    await model.install(box.agentDir);
    execFileSync("pi-workbench", ["search", "index"], { env: { ...box.env, PATH: `${join(box.home, "bin")}:/bin` } });

    const session = await withMachines(1, local, browser, async (page) => {
      await open(page, corpus.median[0] as WrittenSession);
      await pause(SETTLE_MS);
      const before = box.traffic.down;
      const large = await open(page, corpus.large);
      await pause(SETTLE_MS);
      return { large, kilobytes: (box.traffic.down - before) / 1000, lag: await streamLag(page, model) };
    });
    const one = await withMachines(1, local, browser, (page) => listFigures(page, corpus));
    const ten = await withMachines(10, local, browser, (page) => listFigures(page, corpus));
    printTable(`Over ssh, with ${ROUND_TRIP_MS} ms to a round trip`, "One machine", [
      { name: "Open the 50 MB session", unit: "ms", ours: session.large, limit: 2 * ROUND_TRIP_MS },
      { name: "… bytes on the link, with its outline", unit: "kB", ours: session.kilobytes, limit: 200 },
      { name: "A streamed word, model to paint", unit: "ms", ours: session.lag, limit: ROUND_TRIP_MS },
      {
        name: "Ten machines: scrolling the list, p95 frame",
        unit: "ms",
        peer: one.frame,
        ours: ten.frame,
        limit: one.frame * 1.2,
      },
      {
        name: "Ten machines: open a median session",
        unit: "ms",
        peer: one.opening,
        ours: ten.opening,
        limit: one.opening * 1.2,
      },
      { name: "Ten machines: longest task while connecting", unit: "ms", peer: one.task, ours: ten.task },
    ]);
  } finally {
    await box.close();
    local.remove();
  }
}

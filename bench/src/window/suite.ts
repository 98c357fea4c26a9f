import { globSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type ScriptedModel, startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import type { Browser, Page } from "playwright";
import type { Corpus } from "../corpus/corpus.ts";
import type { WrittenSession } from "../corpus/session.ts";
import { median, printTable, type Row } from "../table.ts";
import { type App, launchBrowser, megabytes, piWeb, type Server, stop, workbench } from "./apps.ts";
import { installProbe } from "./probe.ts";
import { measureStream } from "./stream.ts";

const GIVE_UP_MS = 15_000;
/** Between two measurements, so that one's leftover work is not charged to the next. */
const SETTLE_MS = 1500;
/** As long as it takes to type a short prompt. */
const TYPING_MS = 3000;
const FIRST_INDEX_MS = 20_000;

const CASES = {
  firstStart: ["Start to list painted, first time", "ms", 10],
  laterStart: ["Start to list painted, later", "ms", 4],
  openMedian: ["Open a median session", "ms", 3],
  openLarge: ["Open the 50 MB session", "ms", 10],
  firstTurn: ["Reach its first turn (given up at 15 s)", "ms"],
  search: ["Search, typed to results", "ms", 20],
  missed: ["Sessions that search misses", "%"],
  cpu: ["Stream: main-thread CPU", "ms", 5],
  kilobytes: ["Stream: bytes on the wire", "kB", 10],
  keyToPaint: ["Stream: key to paint, p95", "ms", 4],
  lastChunkToPaint: ["Stream: last chunk to paint", "ms", 8],
  longestTask: ["Stream: longest task, if over 50 ms", "ms"],
  firstText: ["Prompt to first text, new session", "ms", 2],
  browsingMemory: ["Memory outside the browser, browsing", "MB", 3],
  runMemory: ["Memory outside the browser, after the run", "MB", 2],
} as const;

type Figures = Record<keyof typeof CASES, number>;

/** From the last input event to the paint that shows `text`. */
export async function timeTo(
  page: Page,
  text: string,
  act: () => Promise<unknown>,
  timeoutMs = GIVE_UP_MS,
): Promise<number> {
  await page.evaluate(([wanted, limit]) => void Object.assign(globalThis, { awaited: probe.painted(wanted, limit) }), [
    text,
    timeoutMs,
  ] as const);
  await act();
  return page.evaluate(async () => ((await awaited) ?? Number.POSITIVE_INFINITY) - probe.lastInput);
}

/** A click with no hover before it, which could have started the loading. */
export const open = (page: Page, { name = "", lastReply }: WrittenSession): Promise<number> =>
  timeTo(page, lastReply, () => page.getByText(name, { exact: true }).first().dispatchEvent("click"));

async function launch(app: App, browser: Browser, corpus: Corpus): Promise<{ server: Server; page: Page; ms: number }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(`(${installProbe})(); globalThis.awaited = probe.painted("Median session 0", 120000);`);
  await pause(SETTLE_MS);
  const started = Date.now();
  const server = await app.start(corpus.env);
  await page.goto(server.url, { waitUntil: "commit" });
  return { server, page, ms: ((await page.evaluate(() => awaited)) ?? Number.NaN) - started };
}

async function each<T>(items: T[], measure: (item: T) => Promise<number>): Promise<number[]> {
  const results: number[] = [];
  for (const item of items) results.push(await pause(SETTLE_MS).then(() => measure(item)));
  return results;
}

async function reachFirstTurn(app: App, page: Page, { firstPrompt }: WrittenSession): Promise<number> {
  await pause(SETTLE_MS);
  return page.evaluate<number>(`(async () => {
    const started = performance.timeOrigin + performance.now();
    const painted = probe.painted("${firstPrompt}", ${GIVE_UP_MS});
    const step = function ${app.towardsFirstTurn};
    const timer = setInterval(step, 250);
    step();
    const time = (await painted) ?? started + ${GIVE_UP_MS};
    clearInterval(timer);
    return time - started;
  })()`);
}

async function browse(app: App, page: Page, corpus: Corpus): Promise<Partial<Figures>> {
  const openMedian = median(await each(corpus.median.slice(1), (session) => open(page, session)));
  const [openLarge] = await each([corpus.large], (session) => open(page, session));
  const firstTurn = await reachFirstTurn(app, page, corpus.large);
  await open(page, corpus.median[0] as WrittenSession);
  await app.searchButton(page).click();
  // By the word less its last letter, so that the field's own text is not taken for a result.
  const find = ({ firstPrompt }: WrittenSession): Promise<number> =>
    timeTo(page, firstPrompt, () => page.getByRole("searchbox").fill(firstPrompt.slice(0, -1)), 6000);
  const search = median(await each(corpus.median.slice(1, 4), find));
  const scattered = await each(corpus.scattered, find);
  await page.getByRole("searchbox").fill("");
  return {
    openMedian,
    openLarge,
    firstTurn,
    search,
    missed: (scattered.filter((ms) => !Number.isFinite(ms)).length / scattered.length) * 100,
  };
}

async function converse(
  app: App,
  page: Page,
  corpus: Corpus,
  model: ScriptedModel,
  server: Server,
): Promise<Partial<Figures>> {
  async function typeInNewSession(): Promise<void> {
    await app.newButton(page).click();
    await pause(300);
    await page.getByRole("textbox", { name: /^Message/ }).fill("Go");
    await pause(TYPING_MS);
  }
  await open(page, corpus.median[1] as WrittenSession);
  await typeInNewSession();
  const stream = await measureStream(page, model);
  const runMemory = megabytes(server);
  const firstTexts = await each([1, 2, 3], async (run) => {
    model.script = () => ({ text: `firstwords${run}` });
    await typeInNewSession();
    return timeTo(page, `firstwords${run}`, () => page.keyboard.press("Enter"));
  });
  return { ...stream, runMemory, firstText: median(firstTexts) };
}

async function measureApp(app: App, corpus: Corpus): Promise<Figures> {
  const sessionFiles = (): string[] => globSync(join(corpus.agentDir, "sessions/*/*"));
  const original = new Set(sessionFiles());
  const clear = (): void => {
    for (const name of readdirSync(corpus.agentDir))
      if (name !== "sessions") rmSync(join(corpus.agentDir, name), { recursive: true });
    for (const file of sessionFiles()) if (!original.has(file)) rmSync(file);
  };
  clear();
  await using model = await startScriptedModel(() => ({}));
  await model.install(corpus.agentDir);
  const browser = await launchBrowser();
  let server: Server | undefined;
  try {
    const starts: number[] = [];
    for (const wait of [FIRST_INDEX_MS, 0, 0]) {
      const run = await launch(app, browser, corpus);
      starts.push(run.ms);
      await pause(wait)
        .then(() => run.page.close())
        .finally(() => stop(run.server));
    }
    const { page, ms, ...later } = await launch(app, browser, corpus);
    server = later.server;
    const browsing = {
      firstStart: starts.shift(),
      laterStart: median([...starts, ms]),
      ...(await browse(app, page, corpus)),
      browsingMemory: megabytes(server),
    };
    return { ...browsing, ...(await converse(app, page, corpus, model, server)) } as Figures;
  } finally {
    await browser.close();
    if (server) await stop(server);
    clear();
  }
}

export async function windowSuite(corpus: Corpus, _runs: number, withPeer: boolean): Promise<void> {
  const ours = await measureApp(workbench, corpus);
  const theirs = withPeer ? await measureApp(piWeb(), corpus) : undefined;
  const limits: Partial<Figures> = { firstTurn: ours.openLarge, longestTask: 50, missed: 0 };
  const rows = Object.entries(CASES).map(([key, [name, unit, ratioGoal]]): Row => {
    const id = key as keyof Figures;
    return { name, unit, ratioGoal, ours: ours[id], peer: theirs?.[id], limit: limits[id] };
  });
  printTable("In the window", "pi-web 0.9.3", rows);
}

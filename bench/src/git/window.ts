import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Page } from "playwright";
import { findBrowser } from "../../../scripts/browser.mjs";
import type { Corpus } from "../corpus/corpus.ts";
import { median, percentile, type Row } from "../table.ts";
import { stop, workbench } from "../window/apps.ts";
import { installProbe } from "../window/probe.ts";
import { open, timeTo } from "../window/suite.ts";
import { git, pathOf, source } from "./repository.ts";

const SETTLE_MS = 1000;
const FRAME_MS = 1000 / 60;
const QUERIES = ["panelstore12", "worker-7/theme", "rendr-4410.ts"];

/** From a click on a file in the list to its diff's first changed line on screen. */
async function diffTimes(page: Page, paths: string[]): Promise<number[]> {
  await page.keyboard.press("ControlOrMeta+Shift+G");
  await page.getByRole("button", { name: "Stage hunk" }).first().waitFor();
  const times: number[] = [];
  for (const [i, path] of paths.entries()) {
    await pause(SETTLE_MS);
    if (i > 0)
      times.push(await timeTo(page, `changed${i}`, () => page.getByTitle(path).first().dispatchEvent("click")));
  }
  return times;
}

/** From each key to the moment that the list of paths changes. Keys that leave it as it was are not counted. */
async function mentionTimes(page: Page): Promise<number[]> {
  const composer = page.getByRole("textbox", { name: "Message" });
  const times: number[] = [];
  for (const query of ["warm", ...QUERIES]) {
    await composer.fill("");
    await composer.pressSequentially("@");
    await page.getByRole("listbox").getByRole("option").first().waitFor();
    await pause(SETTLE_MS);
    for (const key of query) {
      await page.evaluate(() => {
        const shown = (): string | undefined => document.querySelector("[role=listbox]")?.textContent ?? undefined;
        const before = shown();
        globalThis.awaited = new Promise((resolve) => {
          const observer = new MutationObserver(
            () => shown() !== before && resolve(performance.timeOrigin + performance.now() - probe.lastInput),
          );
          observer.observe(document, { childList: true, characterData: true, subtree: true });
          setTimeout(() => [observer.disconnect(), resolve(null)], 400);
        });
      });
      await page.keyboard.type(key);
      const time = await page.evaluate(() => awaited);
      if (time !== null && query !== "warm") times.push(time);
      await pause(100);
    }
  }
  return times;
}

export async function windowRows(corpus: Corpus, repo: string): Promise<Row[]> {
  const paths = Array.from({ length: 6 }, (_, i) => pathOf(i)).sort();
  for (const path of paths) writeFileSync(join(repo, path), source(1, 2500));
  git(
    repo,
    "-c",
    "user.name=Bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qam",
    "long files",
  );
  // Every second line changes: 1,250 removed, 1,250 added and the rest unchanged, then 1,250 more at the end.
  for (const [i, path] of paths.entries()) {
    const edited = source(1, 2500).replace(/compute(.*\n.*\n)/g, `changed${i}$1`);
    writeFileSync(join(repo, path), edited + source(2, 1250));
  }
  await using browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  const server = await workbench.start(corpus.env);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(`(${installProbe})()`);
    await page.goto(server.url);
    await page.getByText("Median session 0").waitFor();
    await pause(SETTLE_MS);
    await page.getByText(/^Indexing/).waitFor({ state: "hidden", timeout: 300_000 });
    const opening: number[] = [];
    for (const session of corpus.median) opening.push(await pause(SETTLE_MS).then(() => open(page, session)));

    await page.goto(new URL(`/?${new URLSearchParams({ folder: repo })}`, server.url).href);
    await page.getByRole("textbox", { name: "Message" }).waitFor();
    await pause(3 * SETTLE_MS);
    const mentions = await mentionTimes(page);
    const peer = median(opening);
    return [
      {
        name: "Paint a 5,000-line diff (open a median session)",
        ours: median(await diffTimes(page, paths)),
        peer,
        unit: "ms",
        limit: 3 * peer,
      },
      { name: "`@`: key to results, median", ours: median(mentions), unit: "ms", limit: FRAME_MS },
      { name: "`@`: key to results, p95", ours: percentile(mentions, 0.95), unit: "ms" },
    ];
  } finally {
    await stop(server);
  }
}

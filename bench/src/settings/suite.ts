import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Locator, type Page } from "playwright";
import { findBrowser } from "../../../scripts/browser.mjs";
import type { Corpus } from "../corpus/corpus.ts";
import { median, percentile, printTable, type Row } from "../table.ts";
import { stop, workbench } from "../window/apps.ts";
import { installProbe } from "../window/probe.ts";
import { timeTo } from "../window/suite.ts";

const MODELS = 2000;
const FRAME_MS = 1000 / 60;
const SETTLE_MS = 700;
const FAMILIES = ["llama", "qwen", "mistral", "gemma", "deepseek", "phi", "granite"];
const QUERIES = ["qwen 14", "lab-3 mistral", "gemma-19", "instruct"];

/** Returns a function that makes every engine from then on wait for ever, so that only the cache can answer. */
function writeAgentFolder(agentDir: string): () => void {
  const modelsOf = (lab: number): object[] =>
    Array.from({ length: MODELS / 10 }, (_, i) => ({ id: `${FAMILIES[i % 7]}-${lab * 200 + i}-instruct` }));
  const providers = Array.from({ length: 10 }, (_, lab) => [
    `lab-${lab}`,
    { baseUrl: "http://127.0.0.1:9/v1", api: "openai-completions", apiKey: "none", models: modelsOf(lab) },
  ]);
  mkdirSync(join(agentDir, "extensions"), { recursive: true });
  writeFileSync(join(agentDir, "models.json"), JSON.stringify({ providers: Object.fromEntries(providers) }));
  return () => writeFileSync(join(agentDir, "extensions/stall.js"), "export default () => new Promise(() => {});");
}

/** The main thread's time for each key: filtering, rendering and layout. Each query is typed, then deleted. */
async function filterTimes(field: Locator): Promise<number[]> {
  const typed = QUERIES.flatMap((query) => {
    const prefixes = [...query].map((_, length) => query.slice(0, length));
    return [...prefixes.slice(1), query, ...prefixes.reverse()];
  });
  return field.evaluate(async (input, texts) => {
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set;
    const times: number[] = [];
    for (const text of texts) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      const started = performance.now();
      setValue?.call(input, text);
      input.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - started);
    }
    return times;
  }, typed);
}

async function clickTo(page: Page, target: Locator, text: string): Promise<number> {
  await pause(SETTLE_MS);
  return timeTo(page, text, () => target.dispatchEvent("click"));
}

export async function settingsSuite(corpus: Corpus): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "pi-workbench-bench-settings-"));
  const agentDir = join(home, "agent");
  const stallEngines = writeAgentFolder(agentDir);
  const env = { ...corpus.env, HOME: home, PI_CODING_AGENT_DIR: agentDir };
  await using browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(`(${installProbe})()`);
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  let server = await workbench.start(env);
  try {
    await page.goto(`${server.url}&view=settings&section=packages`);
    await page.getByText("builtin:mcp").waitFor();
    while (!existsSync(join(agentDir, "workbench/cache/models.json"))) await pause(100);
    await stop(server);
    stallEngines();

    server = await workbench.start(env);
    await page.goto(`${server.url}&folder=${encodeURIComponent(home)}`);
    const picker = page.getByRole("combobox", { name: "Model" });
    await picker.waitFor();
    // The spare that a new session starts would otherwise share the cores with what is timed.
    await pause(4 * SETTLE_MS);
    const rows: Row[] = [];
    const opened = (name: string, ours: number): number =>
      rows.push({ name: `Open ${name}, no engine answering`, ours, unit: "ms", limit: 100 });
    const filtered = (name: string, times: number[]): number =>
      rows.push(
        { name: `Filter ${name}, median`, ours: median(times), unit: "ms", limit: FRAME_MS },
        { name: `Filter ${name}, p95`, ours: percentile(times, 0.95), unit: "ms", limit: FRAME_MS },
      );
    opened("the model picker", await timeTo(page, "qwen-1-instruct", () => picker.press("Enter")));
    filtered("the picker", await filterTimes(page.getByPlaceholder("Search models")));
    await page.keyboard.press("Escape");
    opened("Settings", await clickTo(page, button("Settings"), "Appearance"));
    opened("Accounts", await clickTo(page, button("Accounts"), "Anthropic"));
    opened("Packages and skills", await clickTo(page, button("Packages and skills"), "builtin:mcp"));
    await pause(3 * SETTLE_MS);
    opened("Models", await clickTo(page, button("Models"), "qwen-1-instruct"));
    filtered("the catalogue", await filterTimes(page.getByPlaceholder("Search models")));
    printTable(`Settings, with ${MODELS.toLocaleString("en")} models`, "", rows);
  } finally {
    await stop(server);
    rmSync(home, { recursive: true, force: true });
  }
}

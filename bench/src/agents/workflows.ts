import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright";
import { findBrowser } from "../../../scripts/browser.mjs";
import { percentile, type Row } from "../table.ts";
import { stop, workbench } from "../window/apps.ts";
import { installProbe } from "../window/probe.ts";
import { calling, createStage, ENGINE, hostedSession, isChild, megabytesOf, type Stage } from "./stage.ts";

const LATENCY_MS = 1000;
const WIDTH = 8;
const REPLY = ["A finding, with its evidence. ".repeat(70)];

/** Half the calls scan, and the other half each verify one scan. */
const review = (calls: number): string => `await pipeline(Array.from({ length: ${calls / 2} }, (_, i) => "module " + i),
  (name) => agent("Scan " + name, { role: "explorer", phase: "Scan" }),
  (scan, name) => agent("Verify " + name, { role: "reviewer", phase: "Verify", inputs: [scan.ref] }));`;

interface Finished {
  /** From the model's tool call to its getting the report. */
  ms: number;
  requests: number;
  report: string;
}

function answerWith(
  { model }: Stage,
  input: object,
  latencyMs: number,
  onRequest?: (count: number) => void,
): Promise<Finished> {
  let [began, requests] = [0, 0];
  return new Promise((resolve) => {
    model.script = (request) => {
      const [report] = request.toolResults;
      if (isChild(request)) {
        requests++;
        onRequest?.(requests);
        return pause(latencyMs, { text: REPLY });
      }
      if (report) resolve({ ms: performance.now() - began, requests, report });
      began = performance.now();
      return report ? { text: "Noted." } : calling("workflow", input);
    };
  });
}

async function scheduleRows(): Promise<Row[]> {
  await using stage = await createStage();
  await using session = await hostedSession(stage);
  async function run(input: object): Promise<Finished> {
    const finished = answerWith(stage, input, LATENCY_MS);
    await session.prompt("Use a workflow");
    const { report } = await finished;
    if (!report.includes("128 of 128")) throw new Error(report);
    return finished.finally(() => pause(300));
  }
  const first = await run({ script: review(128) });
  const again = await run({ resume: /wf-\w+/.exec(first.report)?.[0] });
  const ideal = (128 / WIDTH) * LATENCY_MS;
  return [
    { name: "128 calls, 8 wide (the ideal schedule)", ours: first.ms, peer: ideal, unit: "ms", limit: ideal * 1.1 },
    { name: "Resume, unchanged", ours: again.ms, unit: "ms" },
    { name: "Resume, unchanged: calls sent again", ours: (100 * again.requests) / 128, unit: "%", limit: 0 },
  ];
}

async function largeRunRows(): Promise<Row[]> {
  await using stage = await createStage();
  stage.write("agent/workbench/capabilities.json", { workflows: { concurrency: 16, maxCalls: 1024 } });
  await using browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  const server = await workbench.start(stage.env);
  try {
    const memory = new Map<number, number>();
    const finished = answerWith(stage, { title: "Review", script: review(1024) }, 250, (count) => {
      if (count % 256 === 0) memory.set(count, megabytesOf(ENGINE, server.process.pid));
    });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(`(${installProbe})()`);
    await page.goto(server.url);
    await page.getByRole("button", { name: "New session", exact: true }).waitFor();
    await page.goto(new URL(`/?${new URLSearchParams({ folder: stage.project })}`, server.url).href);
    const composer = page.getByRole("textbox", { name: "Message" });
    await composer.fill("Use a workflow");
    await page.getByRole("button", { name: "Send", exact: true }).click();
    await page.getByRole("button", { name: "Allow once" }).click();
    await page.getByRole("button", { name: /Review · / }).click();
    await page.getByRole("img", { name: /^Graph of/ }).waitFor();
    await composer.focus();
    await page.evaluate(() => Object.assign(probe, { keyToPaint: [], longTasks: [] }));
    while (!(await Promise.race([finished, pause(150)]))) await page.keyboard.type("x");
    const { report } = await finished;
    if (!report.includes("1024 of 1024")) throw new Error(report);
    const { keyToPaint, longTasks } = await page.evaluate(() => ({
      keyToPaint: probe.keyToPaint,
      longTasks: probe.longTasks,
    }));
    const early = memory.get(256) ?? 0;
    return [
      {
        name: "1,024 calls: engine memory at the last (at the 256th)",
        ours: memory.get(1024) ?? 0,
        peer: early,
        unit: "MB",
        limit: early * 1.1,
      },
      {
        name: "1,024 calls: key to paint with the panel open, p95",
        ours: percentile(keyToPaint, 0.95),
        unit: "ms",
        limit: 50,
      },
      { name: "1,024 calls: longest task, if over 50 ms", ours: Math.max(0, ...longTasks), unit: "ms" },
    ];
  } finally {
    await stop(server);
  }
}

export const workflowRows = async (): Promise<Row[]> => [...(await scheduleRows()), ...(await largeRunRows())];

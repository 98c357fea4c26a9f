import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { processesOn } from "../../../test-support/processes.ts";
import { assistant, turns } from "../../../test-support/sessions.ts";
import type { Row } from "../table.ts";
import { megabytes } from "../window/apps.ts";
import type { Stage } from "./stage.ts";

const SESSIONS = 20;
const REST_MS = 20_000;

/** Every fifth switch sends two prompts, in one of two sessions: no more engines than may stay idle. */
async function use(stage: Stage, switches: number): Promise<void> {
  const { page, composer } = stage;
  const log = page.getByRole("log");
  for (let i = 0; i < switches; i++) {
    const prompts = i % 5 === 0;
    const id = prompts ? `s${(i / 5) % 2}` : `s${2 + (i % (SESSIONS - 2))}`;
    await page.evaluate((session) => {
      history.replaceState(null, "", `?session=${session}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, id);
    await page.getByRole("heading", { name: id, exact: true }).waitFor();
    for (const text of prompts ? [`${switches}a${i}`, `${switches}b${i}`] : []) {
      await composer.fill(text);
      await composer.press("Enter");
      await log.getByText(`heard ${text}`, { exact: true }).waitFor();
      await page.getByRole("button", { name: "Stop", exact: true }).waitFor({ state: "hidden" });
    }
  }
}

async function held(stage: Stage): Promise<Record<string, [number, Row["unit"]]>> {
  await pause(15_000);
  const devtools = await stage.page.context().newCDPSession(stage.page);
  await devtools.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes, jsEventListeners }] = [
    await devtools.send("Runtime.getHeapUsage"),
    await devtools.send("Memory.getDOMCounters"),
  ];
  const processes = processesOn(stage.sandbox.agentDir);
  return {
    "the page's heap": [usedSize / 1e6, "MB"],
    "its DOM nodes and listeners": [nodes + jsEventListeners, ""],
    "memory of the host and engines": [megabytes(stage.server), "MB"],
    "their open handles": [processes.reduce((sum, { pid }) => sum + readdirSync(`/proc/${pid}/fd`).length, 0), ""],
    processes: [processes.length, ""],
  };
}

/** Of the host, its engines and the page's process. */
async function shareOfACore(stage: Stage): Promise<number> {
  const devtools = await stage.page.context().newCDPSession(stage.page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function cpuMs(): Promise<number> {
    const page = (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime");
    const ticks = processesOn(stage.sandbox.agentDir).flatMap(({ pid }) =>
      readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ").slice(11, 15).map(Number),
    );
    return (page?.value ?? 0) * 1000 + ticks.reduce((sum, count) => sum + count * 10, 0);
  }
  const before = await cpuMs();
  await pause(REST_MS);
  return (((await cpuMs()) - before) / REST_MS) * 100;
}

export async function endurance(stage: Stage): Promise<Row[]> {
  for (let i = 0; i < SESSIONS; i++) stage.addSession(`s${i}`, [...turns(30), assistant("```ts\nconst a = 1;\n```")]);
  await stage.start("s0");
  await use(stage, 40);
  const before = await held(stage);
  await use(stage, 500);
  const rows = Object.entries(await held(stage)).map(([name, [ours, unit]]): Row => {
    const [peer = 0] = before[name] ?? [];
    return { name: `After 500 switches and 200 prompts: ${name}`, unit, ours, peer, limit: peer * 1.15 };
  });
  return [
    ...rows,
    { name: "At rest after that, share of a core", unit: "%", ours: await shareOfACore(stage), limit: 1 },
  ];
}

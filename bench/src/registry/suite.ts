import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { installExtension, openRegistry, register, removeExtension } from "@pi-workbench/runtime-registry";
import { chromium } from "playwright";
import { findBrowser } from "../../../scripts/browser.mjs";
import { median, percentile, printTable, type Row } from "../table.ts";

const PROCESSES = 50;
const REST_MS = 15_000;
const CHANGES = 30;
const BIN = join(import.meta.dirname, "../../../bin/pi-workbench.mjs");
const PI = join(fileURLToPath(import.meta.resolve("@earendil-works/pi-coding-agent")), "../bundle/cli.js");
/** Registers as the extension does, without the 100 MB that each real pi would take. */
const HOLDER = `const { register } = await import(${JSON.stringify(import.meta.resolve("@pi-workbench/runtime-registry"))});
  await register(process.env.PI_CODING_AGENT_DIR, JSON.parse(process.argv[1])); process.stdin.resume()`;

type Env = Record<"HOME" | "PI_CODING_AGENT_DIR", string> & NodeJS.ProcessEnv;

async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function newSession({ HOME: cwd, PI_CODING_AGENT_DIR: agentDir }: Env, id: string): Parameters<typeof register>[1] {
  const folder = join(agentDir, "sessions", `--${id}--`);
  const sessionPath = join(folder, `${id}.jsonl`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(sessionPath, `${JSON.stringify({ type: "session", version: 3, id, cwd, timestamp: new Date() })}\n`);
  return { writer: "extension", sessionId: id, sessionPath, cwd };
}

/** With that of the subprocesses it has waited for, which are the tmux calls. */
function cpuMs(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0);
}

async function scanRow(env: Env, runs: number): Promise<Row> {
  const registry = openRegistry({ env });
  for (const deadline = Date.now() + 60_000; (await registry.scan()).length < PROCESSES; await pause(200))
    if (Date.now() > deadline) throw new Error("The processes did not all register.");
  const [ours, peer]: [number[], number[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    ours.push(await time(() => openRegistry({ env }).scan()));
    peer.push(
      await time(() => registry.sessions.map(({ pid }) => execFileSync("ps", ["-o", "etime=,tty=", "-p", `${pid}`]))),
    );
  }
  return {
    name: "Scan, against one `ps` per record",
    ours: median(ours),
    peer: median(peer),
    unit: "ms",
    ratioGoal: 10,
  };
}

async function windowRows(env: Env): Promise<Row[]> {
  const host = spawn(process.execPath, [BIN, "web", "--no-open", "--port", "0"], { env });
  const presence = await register(env.PI_CODING_AGENT_DIR, newSession(env, "changing"));
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    await page.goto(String((await once(host.stdout, "data"))[0]).trim());
    await page.getByRole("img", { name: "In a terminal" }).waitFor();
    const delays: number[] = [];
    for (let change = 0; change < CHANGES; change++) {
      const waiting = change % 2 === 0;
      const watch = await page.evaluateHandle(`({ shown: new Promise((done) => new MutationObserver(() => {
        if (Boolean(document.querySelector('[aria-label="Needs you"]')) === ${waiting}) done(Date.now());
      }).observe(document.body, { subtree: true, childList: true, attributes: true })) })`);
      await pause(100);
      const start = Date.now();
      presence.update({ activity: waiting ? "waiting" : "running" });
      delays.push((await watch.evaluate((held) => (held as { shown: Promise<number> }).shown)) - start);
    }
    const rows: Row[] = [
      { name: "Change of state to the window, median", ours: median(delays), unit: "ms", limit: 100 },
      { name: "Change of state to the window, p95", ours: percentile(delays, 0.95), unit: "ms", limit: 100 },
    ];
    if (process.platform !== "linux") return rows;
    await pause(10_000);
    const before = cpuMs(host.pid);
    await pause(REST_MS);
    const ours = ((cpuMs(host.pid) - before) / REST_MS) * 100;
    return [...rows, { name: "The whole host at rest, share of a core", ours, unit: "%", limit: 1 }];
  } finally {
    presence.close();
    host.kill();
    await Promise.all([browser.close(), once(host, "exit")]);
  }
}

async function startUpRow(env: Env, runs: number): Promise<Row> {
  const start = (): Promise<number> =>
    time(() => execFileSync(process.execPath, [PI, "--mode", "rpc"], { env, cwd: env.HOME, input: "", stdio: "pipe" }));
  const [ours, peer]: [number[], number[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    await installExtension(env.PI_CODING_AGENT_DIR);
    ours.push(await start());
    await removeExtension(env.PI_CODING_AGENT_DIR);
    peer.push(await start());
  }
  return {
    name: "pi's quickest start and exit, against no extension",
    ours: Math.min(...ours),
    peer: Math.min(...peer),
    unit: "ms",
  };
}

export async function registrySuite(_corpus: unknown, runs: number): Promise<void> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "pi-workbench-bench-")));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMUX_TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    PI_CODING_AGENT_DIR: join(home, "agent"),
    PI_OFFLINE: "1",
  };
  const tmux = (...args: string[]): unknown =>
    execFileSync("tmux", ["-L", "bench", "-f", "/dev/null", ...args], { env });
  const startUp = await startUpRow(env, runs);
  try {
    for (let i = 0; i < PROCESSES; i++)
      tmux(
        "new-session",
        "-d",
        process.execPath,
        "--input-type=module",
        "-e",
        HOLDER,
        JSON.stringify(newSession(env, `s${i}`)),
      );
    const rows = [await scanRow(env, runs), ...(await windowRows(env)), startUp];
    printTable(`Runtime registry, with ${PROCESSES} processes in tmux`, "Baseline", rows);
  } finally {
    tmux("kill-server");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

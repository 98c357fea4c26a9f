import {
  type CodemodeError,
  type CodemodeOutcome,
  type CodemodeResult,
  CodemodeSandbox,
} from "@earendil-works/pi-codemode";
import { messageOf } from "../frame/text.ts";

const MEMORY_MB = 128;
const CPU_LIMIT_MS = 3000;
const SAMPLE_MS = 50;
const MAX_HOST_CALLS = 20_000;

/** One line, so that the script's line numbers hold. Only JSON crosses to the host, so what takes functions is here. */
const PRELUDE = `
  const { agent, phase, log, usage, pipeline, parallel, args } = (({ args, used }, current = "") => ({
    args,
    usage: () => ({ ...used }),
    phase(title) { current = String(title); },
    log(...parts) {
      __host({ log: parts.map((part) => (typeof part === "string" ? part : JSON.stringify(part))).join(" ").slice(0, 2000) });
    },
    async agent(prompt, options = {}) {
      const site = new Error();
      const answer = await __host({ prompt, options, phase: current }).catch((error) => {
        site.message = error.message;
        throw site;
      });
      used = answer.used;
      return answer.result;
    },
    parallel: (tasks) => Promise.all([...tasks].map((task) => (typeof task === "function" ? task() : task))),
    pipeline: (items, ...stages) => Promise.all([...items].map(async (item, index) => {
      let value = item;
      for (const stage of stages) {
        value = await stage(value, item, index);
        if (value === null) break;
      }
      return value;
    })),
  }))(load("given"));`.replace(/\s*\n\s*/g, " ");

export interface ScriptHost {
  args: unknown;
  /** The same in a resumed run, so that `Math.random()` leads to the same calls. */
  seed: number;
  signal: AbortSignal;
  usage(): unknown;
  log(line: string): void;
  /** What it throws, the script can catch. */
  agent(call: unknown): Promise<unknown>;
}

export type ScriptEnd = { ok: true; value: unknown } | { ok: false; reason: string };

function explain({ name = "Error", message, stack = "" }: CodemodeError, script: string): string {
  if (/out of memory|string too long/.test(message)) return `The script ran out of its ${MEMORY_MB} MB of memory.`;
  const frames = [...stack.matchAll(/codemode\.js:(\d+)(?::(\d+))?/g)];
  const own = frames.find(
    ([, line, column]) => line !== "1" || Number(column ?? Number.POSITIVE_INFINITY) > PRELUDE.length,
  );
  const lines = script.split("\n");
  const line = Math.min(Number(own?.[1]), lines.length);
  return own ? `${name} on line ${line}: ${message}\n${lines[line - 1]?.trim().slice(0, 200)}` : `${name}: ${message}`;
}

function processCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs a script in pi's QuickJS sandbox, which has no files, network, processes, imports or timers. */
export async function runScript(script: string, host: ScriptHost): Promise<ScriptEnd> {
  const sandbox = new CodemodeSandbox({ memoryLimitBytes: MEMORY_MB * 2 ** 20 });
  const limit = new AbortController();
  let [delivered, processed, calls, busyMs] = [0, -1, 0, 0];
  let sampler: NodeJS.Timeout | undefined;

  // The VM reports only that it has become idle. Time counts when it is behind at two samples running, and has not
  // moved between them, so waiting for agents, or for this thread, does not.
  let behindAt: number | undefined;
  let usedMs = processCpuMs();
  function sample(): void {
    const before = usedMs;
    usedMs = processCpuMs();
    // The VM is a thread of this process, and on a busy machine it gets only a part of the time that passes.
    if (behindAt === processed) busyMs += Math.min(SAMPLE_MS, usedMs - before);
    behindAt = processed < delivered ? processed : undefined;
    if (busyMs >= CPU_LIMIT_MS)
      limit.abort(`The script used over ${CPU_LIMIT_MS / 1000} s of its own CPU time. Is there an endless loop?`);
  }

  async function answer(request: { log?: unknown }): Promise<unknown> {
    if (typeof request.log === "string") return host.log(request.log);
    return { result: await host.agent(request), used: host.usage() };
  }

  const run = sandbox.start(`${PRELUDE}{${script}\n}`, {
    startedAt: Date.now(),
    seed: host.seed,
    signal: AbortSignal.any([host.signal, limit.signal]),
    globals: [{ name: "__host" }],
    store: { given: { args: host.args, used: host.usage() } },
    onStarted() {
      sampler = setInterval(sample, SAMPLE_MS);
    },
    onIdle(seq) {
      processed = seq;
    },
    onCall({ id, args }) {
      const deliver = (outcome: CodemodeOutcome): void =>
        void (run.finished || run.deliver(++delivered, Date.now(), id, outcome));
      if (++calls > MAX_HOST_CALLS)
        return limit.abort(
          `The script called log() or agent() over ${MAX_HOST_CALLS} times. Is there an endless loop?`,
        );
      answer(Object(args)).then(
        (value) => deliver({ ok: true, value }),
        (error: unknown) => deliver({ ok: false, message: messageOf(error) }),
      );
    },
  });
  const result: CodemodeResult = await run.result.finally(() => clearInterval(sampler));
  await sandbox.close();
  for (const item of result.output.slice(-100)) if (item.type === "text") host.log(item.text);
  if (result.ok) return { ok: true, value: result.value };
  return { ok: false, reason: limit.signal.reason ?? explain(result.error, script) };
}

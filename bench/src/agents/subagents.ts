import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { ModelRequest } from "@pi-workbench/agent-host/scripted-model";
import { median, type Row } from "../table.ts";
import { calling, createStage, ENGINE, hostedSession, isChild, megabytesOf, PACKAGE, type Stage } from "./stage.ts";

const PI_CLI = fileURLToPath(new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent")));
const SETTLE_MS = 300;
const HELD_CHILDREN = 16;

interface Arrival {
  ms: number;
  characters: number;
}

/** From `start` to the next request, which is answered after `meanwhile`. */
async function firstRequest({ model }: Stage, start: () => unknown, meanwhile?: () => void): Promise<Arrival> {
  const began = performance.now();
  return new Promise((resolve) => {
    model.script = ({ messages, tools }: ModelRequest) => {
      resolve({ ms: performance.now() - began, characters: JSON.stringify([messages, tools]).length });
      meanwhile?.();
      return { text: "Noted." };
    };
    start();
  });
}

async function spawnedPi(stage: Stage, ...flags: string[]): Promise<Arrival & { megabytes: number }> {
  let exited: Promise<unknown> | undefined;
  let megabytes = 0;
  const start = (): void => {
    const args = [PI_CLI, "--model", "scripted/scripted", "--no-session", ...flags, "-p", "Hello"];
    exited = once(spawn(process.execPath, args, { env: stage.env, cwd: stage.project, stdio: "ignore" }), "exit");
  };
  const arrival = await firstRequest(stage, start, () => {
    megabytes = megabytesOf(/^pi\b|cli\.js/);
  });
  await exited;
  return { ...arrival, megabytes };
}

async function coldEngine(stage: Stage, withPackage: boolean): Promise<Arrival> {
  await using session = await hostedSession(stage, withPackage);
  let sent: Promise<void> | undefined;
  const arrival = await firstRequest(stage, () => {
    sent = session.prompt("Hello");
  });
  await sent;
  return arrival;
}

/** From the model's `subagent_spawn` to the child's request, for each child; and the engine's growth for each of many. */
async function children(stage: Stage, runs: number): Promise<{ times: number[]; megabytes: number }> {
  stage.write("agent/workbench/capabilities.json", { subagents: { concurrency: 64 } });
  await using session = await hostedSession(stage);
  async function spawnHeld(count: number): Promise<number> {
    const { promise, resolve } = Promise.withResolvers<number>();
    let [began, arrived] = [0, 0];
    stage.model.script = (request) => {
      if (!isChild(request)) {
        if (request.toolResults.length > 0) return { text: "Noted." };
        began = performance.now();
        return calling(
          "subagent_spawn",
          ...Array.from({ length: count }, () => ({ name: "child", prompt: "Look around" })),
        );
      }
      if (++arrived === count) resolve(performance.now() - began);
      return new Promise(() => {});
    };
    await session.prompt("Use a subagent");
    return promise.finally(() => pause(SETTLE_MS));
  }
  await session.prompt("Hello");
  await pause(SETTLE_MS);
  const before = megabytesOf(ENGINE);
  const times: number[] = [];
  for (let run = 0; run <= runs; run++) times.push(await spawnHeld(1));
  await spawnHeld(HELD_CHILDREN);
  return { times, megabytes: (megabytesOf(ENGINE) - before) / (HELD_CHILDREN + times.length) };
}

export async function subagentRows(runs: number): Promise<Row[]> {
  await using stage = await createStage();
  // The first start fills the cache of pi's transpiler.
  await spawnedPi(stage, "-e", PACKAGE);
  const [plain, loaded, plainEngine, loadedEngine] = [[], [], [], []] as [
    (Arrival & { megabytes: number })[],
    Arrival[],
    Arrival[],
    Arrival[],
  ];
  // A difference of two starts is small beside the noise in each.
  for (let run = 0; run < runs * 3; run++) {
    plain.push(await spawnedPi(stage));
    loaded.push(await spawnedPi(stage, "-e", PACKAGE));
    plainEngine.push(await coldEngine(stage, false));
    loadedEngine.push(await coldEngine(stage, true));
  }
  const added = (ours: Arrival[], base: Arrival[], key: keyof Arrival): number =>
    Math.min(...ours.map((arrival) => arrival[key])) - Math.min(...base.map((arrival) => arrival[key]));
  const {
    times: [first = 0, ...later],
    megabytes,
  } = await children(stage, runs);
  const peer = median(plain.map(({ ms }) => ms));
  const growth = added(loaded, plain, "characters") + added(loadedEngine, plainEngine, "characters");
  return [
    { name: "Unused: added to the request", ours: growth / 1000, unit: "kB", limit: 0 },
    { name: "Unused: added start-up, app", ours: added(loadedEngine, plainEngine, "ms"), unit: "ms", limit: 50 },
    { name: "Unused: added start-up, terminal", ours: added(loaded, plain, "ms"), unit: "ms", limit: 50 },
    { name: "Subagent to first request, a session's first", ours: first, peer, unit: "ms", ratioGoal: 10 },
    { name: "Subagent to first request, later", ours: median(later), peer, unit: "ms", ratioGoal: 10 },
    {
      name: "Memory for each subagent",
      ours: megabytes,
      peer: median(plain.map((run) => run.megabytes)),
      unit: "MB",
      ratioGoal: 10,
    },
  ];
}

import { hasTrustRequiringProjectResources, type InlineExtension, initTheme } from "@earendil-works/pi-coding-agent";
import { reapChildrenOnExit } from "../processes/reap-children.ts";
import { type EngineTable, engineFolding, engineTable } from "../protocol/engine-table.ts";
import { ProtocolError } from "../protocol/errors.ts";
import { Feed } from "../protocol/feed.ts";
import { idleState } from "../protocol/live-state.ts";
import type { Port } from "../protocol/port.ts";
import { serve } from "../protocol/serve.ts";
import type { Handlers } from "../protocol/table.ts";
import { switchBranch } from "./branches/navigate.ts";
import { commandsOf, projectCommands } from "./commands/commands.ts";
import { ExtensionBridge } from "./extension-ui/bridge.ts";
import { readCatalog } from "./models/catalog.ts";
import { setModel } from "./models/selection.ts";
import { reloadSettings } from "./runtime/services.ts";
import { annotate, compact, complete, inspect, reload } from "./session/actions.ts";
import { BusRelay } from "./session/bus-relay.ts";
import { EngineSession } from "./session/engine-session.ts";
import { TurnReports } from "./session/turn-reports.ts";
import { UserRequests } from "./session/user-requests.ts";
import { JobFeed } from "./setup/job-feed.ts";

/** The host batches again for its windows, so a whole frame here would only add to the delay. */
const FRAME_MS = 4;

export interface ServeEngineOptions {
  /** Extensions given as code. They load before the approval gate. */
  extensions?: InlineExtension[];
  /** Lets the engine change the working directory, end its process group on exit, and install pi's proxy and time-outs on the global `fetch`. */
  ownsProcess?: boolean;
}

/** Runs one engine on `port`. Resolves once the port has closed and the session is shut down. */
export async function serveEngine(port: Port, setup: ServeEngineOptions = {}): Promise<void> {
  initTheme("dark");
  const feed = new Feed(engineFolding, idleState);
  const requests = new UserRequests(feed);
  const turns = new TurnReports(feed);
  const bridge = new ExtensionBridge({ feed, requests });
  const bus = new BusRelay(feed, turns);
  if (setup.ownsProcess) reapChildrenOnExit((active) => bus.setWorking("processes", active));
  const job = new JobFeed();
  let starting: Promise<EngineSession> | undefined;

  // Loading extensions fills caches that belong to one folder at a time.
  let loading: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(load: () => Promise<T>): Promise<T> => {
    const result = loading.then(load);
    loading = result.catch(() => {});
    return result;
  };
  const session = (): Promise<EngineSession> =>
    starting ?? Promise.reject(new ProtocolError("bad_request", "This engine has no session yet."));

  const change: EngineSession["change"] = async (work) => (await session()).change(work);
  const choose: EngineSession["choose"] = async (work) => (await session()).choose(work);

  const handlers: Handlers<EngineTable> = {
    live: () => feed,
    async start(params) {
      if (starting) throw new ProtocolError("bad_request", "An engine runs one session only.");
      turns.enabled = params.reportsTurns ?? false;
      starting = inTurn(() => EngineSession.start(params, { ...setup, feed, requests, bridge, turns, bus }));
      await starting;
    },
    prompt: async (prompt) => (await session()).prompt(prompt),
    stop: async () => (await session()).stop(),
    answer: ({ requestId, answer }) => requests.answer(requestId, answer),
    setModel: ({ model }) => choose((pi) => setModel(pi, model, feed)),
    setThinkingLevel: ({ level }) => choose((pi) => pi.setThinkingLevel(level)),
    setMode: ({ mode }) => choose((pi, { modes }) => modes.set(pi, mode)),
    setToolPreset: ({ preset }) => choose((pi, { presets }) => presets.set(pi, preset)),
    commands: async () => commandsOf((await session()).pi),
    inspect: async () => inspect((await session()).pi),
    compact: ({ instructions }) => change((pi) => compact(pi, instructions)),
    reload: () => change((pi, parts) => reload(pi, parts)),
    releaseTool: ({ id }) => turns.release(id),
    complete: async ({ instructions, text }) => complete((await session()).pi, instructions, text),
    navigate: ({ entryId, summarize }) => change((pi) => switchBranch(pi, feed, entryId, summarize)),
    annotate: (annotation) => change((pi) => annotate(pi, annotation)),
    extension: ({ action }) => bridge.handle(action),
    act: (action) => change(() => bus.act(action)),
    reloadModels: async (config) => reloadSettings((await session()).pi, config, setup),
    catalog: (config, signal) => readCatalog({ ...config, setup, signal, inTurn }),
    projectCommands: (params) => inTurn(() => projectCommands(params, setup)),
    needsTrust: ({ cwd }) => inTurn(async () => hasTrustRequiringProjectResources(cwd)),
    async setup({ name, params, ...call }, signal) {
      return (await import("./setup/setup-handlers.ts")).doWork({ ...call, setup, signal, inTurn }, name, params);
    },
    job: () => job,
    async runJob({ request, ...call }, signal) {
      await (await import("./setup/setup-handlers.ts")).runJob({ ...call, setup, signal, inTurn }, request, job);
    },
    answerJob: ({ questionId, answer }) => job.answer(questionId, answer),
  };
  await serve(port, engineTable, handlers, { frameMs: FRAME_MS });

  requests.close();
  await loading;
  await (await starting?.catch(() => undefined))?.dispose();
}

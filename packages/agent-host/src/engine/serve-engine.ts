import { type InlineExtension, initTheme } from "@earendil-works/pi-coding-agent";
import { engineFolding, engineTable } from "../protocol/engine-table.ts";
import { ProtocolError } from "../protocol/errors.ts";
import { Feed } from "../protocol/feed.ts";
import { idleState } from "../protocol/live-state.ts";
import type { Port } from "../protocol/port.ts";
import { serve } from "../protocol/serve.ts";
import { ExtensionBridge } from "./extension-ui/bridge.ts";
import { readCatalog, saveKey } from "./models/catalog.ts";
import { EngineSession } from "./session/engine-session.ts";
import { UserRequests } from "./session/user-requests.ts";

export interface ServeEngineOptions {
  /** Extensions given as code. They load before the approval gate. */
  extensions?: InlineExtension[];
  /** Lets the engine change the working directory and install pi's proxy and time-outs on the global `fetch`. */
  ownsProcess?: boolean;
}

/** Runs one engine on `port`. Resolves once the port has closed and the session is shut down. */
export async function serveEngine(port: Port, setup: ServeEngineOptions = {}): Promise<void> {
  initTheme("dark");
  const feed = new Feed(engineFolding, idleState);
  const requests = new UserRequests(feed);
  const bridge = new ExtensionBridge({ feed, requests });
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

  await serve(port, engineTable, {
    live: () => feed,
    async start(params) {
      if (starting) throw new ProtocolError("bad_request", "An engine runs one session only.");
      starting = inTurn(() => EngineSession.start(params, { ...setup, feed, requests, bridge }));
      await starting;
    },
    prompt: async ({ clientId, text }) => (await session()).prompt(clientId, text),
    stop: async () => (await session()).stop(),
    answer: ({ requestId, answer }) => requests.answer(requestId, answer),
    setModel: async ({ model }) => (await session()).setModel(model),
    setThinkingLevel: async ({ level }) => (await session()).setThinkingLevel(level),
    annotate: async (annotation) => (await session()).annotate(annotation),
    extension: ({ action }) => bridge.handle(action),
    reloadModels: async () => (await session()).reloadModels(),
    catalog: (config) => inTurn(() => readCatalog(config, setup)),
    saveKey: ({ provider, key, ...config }) => inTurn(() => saveKey(config, setup, provider, key)),
  });

  requests.close();
  await loading;
  await (await starting?.catch(() => undefined))?.dispose();
}

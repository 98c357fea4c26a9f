import { type preferencesTable, type SetupTable, setupTable } from "../../protocol/setup-table.ts";
import type { Handlers } from "../../protocol/table.ts";
import type { ModelCatalog } from "../models/model-catalog.ts";
import type { HostedSession, SessionServices } from "../sessions/hosted-session.ts";
import type { OpenSessions } from "../sessions/open-sessions.ts";
import { watchFiles } from "./kept-answer.ts";
import type { HostLog } from "./log.ts";
import type { PreferencesFile } from "./preferences.ts";

export interface SetupParts {
  services: SessionServices;
  sessions: OpenSessions;
  catalog: ModelCatalog;
  preferences: PreferencesFile;
  env: NodeJS.ProcessEnv;
  log: HostLog;
  /** Brings the catalog and the live sessions up to date. `forced` if none of their files may show the change. */
  modelsChanged(forced?: boolean): Promise<unknown>;
}

type Handler = (params: unknown, signal: AbortSignal) => unknown;

/** Follows pi's files until `signal` aborts. The code behind the settings screen loads at its first call. */
export function serveSetup(
  parts: Omit<SetupParts, "modelsChanged">,
  signal: AbortSignal,
): Handlers<SetupTable & typeof preferencesTable> {
  const { catalog, sessions, preferences } = parts;
  const modelsChanged = (forced = false): Promise<unknown> =>
    Promise.allSettled([
      catalog.isWanted && catalog.refresh(() => forced),
      ...sessions.all.map((session) => session.reloadModels(parts.services.config)),
    ]);
  watchFiles(catalog.question.files, signal, modelsChanged);

  let loading: Promise<Handlers<SetupTable>> | undefined;
  const lazy = (Object.keys(setupTable) as (keyof SetupTable)[]).map((name): [string, Handler] => [
    name,
    async (params, callSignal) => {
      loading ??= import("./setup-handlers.ts").then(({ setupHandlers }) => setupHandlers({ ...parts, modelsChanged }));
      return ((await loading)[name] as Handler)(params, callSignal);
    },
  ]);
  return {
    ...(Object.fromEntries(lazy) as Handlers<SetupTable>),
    preferences: () => preferences,
    "preferences.set": (changes) => preferences.set(changes),
  };
}

/** A session that has not begun takes the user's defaults, under whatever they picked for it. */
export function applyDefaults(session: HostedSession, { state: { values } }: PreferencesFile): void {
  const { view, agent, composer } = session;
  const { defaultMode = "ask", defaultToolPreset = "default" } = values;
  const { mode = defaultMode, toolPreset = defaultToolPreset } = composer.record.choice ?? {};
  if (mode !== view.state.mode || toolPreset !== view.state.toolPreset) session.unprepare();
  if (view.state.path === null && !agent.exists) view.emit({ type: "set", fields: { mode, toolPreset } });
}

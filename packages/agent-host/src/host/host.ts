import { openFullGrants } from "@pi-workbench/policy/rules";
import { openRegistry } from "@pi-workbench/runtime-registry";
import { type LocationOptions, openSessionStore, type SessionStore } from "@pi-workbench/session-store";
import type { EngineOptions } from "../protocol/engine-options.ts";
import { type HostTable, hostTable } from "../protocol/host-table.ts";
import type { EngineLauncher } from "../protocol/launcher.ts";
import type { Port } from "../protocol/port.ts";
import { serve } from "../protocol/serve.ts";
import type { Handlers } from "../protocol/table.ts";
import { agentHandlers } from "./agent/agent-handlers.ts";
import { Attachments } from "./composer/attachments.ts";
import { composerHandlers } from "./composer/composer-handlers.ts";
import { ComposerRecords } from "./composer/records.ts";
import { EnginePool, type IdleLimits } from "./engines/engine-pool.ts";
import { forkedEngines } from "./engines/fork-engine.ts";
import { libraryHandlers } from "./library/library-handlers.ts";
import { modelCatalog } from "./models/model-catalog.ts";
import type { SessionServices } from "./sessions/hosted-session.ts";
import { OpenSessions } from "./sessions/open-sessions.ts";
import { type ProjectTrust, projectTrust } from "./sessions/project-trust.ts";
import { SessionList } from "./sessions/session-list.ts";
import type { ObserveTurn } from "./sessions/turn-relay.ts";
import { HostLog } from "./setup/log.ts";
import { PreferencesFile } from "./setup/preferences.ts";
import { applyDefaults, serveSetup } from "./setup/setup.ts";
import { piCommand, serveTerminals } from "./terminals/terminals.ts";

export interface HostOptions extends LocationOptions {
  /** Applies to every session. */
  engine?: EngineOptions;
  /** Default: a process per engine, with `env` as its environment. */
  launchEngine?: EngineLauncher;
  idle?: IdleLimits;
}

export interface Host extends AsyncDisposable {
  readonly store: SessionStore;
  /** To serve together with rows of your own: `serve(port, { ...hostTable, ...rows }, { ...handlers, ...yours })`. */
  readonly handlers: Handlers<HostTable>;
  readonly trust: ProjectTrust;
  /** Whether closing now would cut a run or background work short. */
  readonly isBusy: boolean;
  /** Sets the one observer of turns, for engines that start from now on. */
  observeTurns(observe: ObserveTurn): void;
  /** Serves one client. Its sessions run on after it leaves. */
  attach(port: Port): void;
  /** Stops every run, saving what has streamed, and ends the engines. */
  close(): Promise<void>;
}

export async function createHost(hostOptions: HostOptions = {}): Promise<Host> {
  const { env = process.env, engine: options = {}, launchEngine, idle } = hostOptions;
  const store: SessionStore = await openSessionStore({
    ...hostOptions,
    lock: (path) => sessions.lock(path),
    onProgress: (progress) => list.showProgress(progress),
  });
  const { locations } = store;
  const config = { agentDir: locations.agentDir, options };
  // Parts of pi, such as MCP, ignore the agentDir option and read only the variable.
  const engineEnv =
    hostOptions.agentDir || env.PI_CODING_AGENT_DIR ? { ...env, PI_CODING_AGENT_DIR: config.agentDir } : env;
  const closing = new AbortController();
  const log = new HostLog();
  const preferences = new PreferencesFile(config.agentDir, closing.signal);
  const pool = new EnginePool(log.watching(launchEngine ?? forkedEngines(engineEnv)), idle);
  const list: SessionList = new SessionList(store);
  const catalog = modelCatalog(config, pool);
  const folderFor = (cwd: string): string => locations.folderFor(cwd);
  const registry = openRegistry({
    agentDir: config.agentDir,
    folderFor,
    env: preferences.withTerminal(env),
    pi: () => piCommand(env),
  });
  const showOpen = (): void => list.showOpen(sessions.all, registry.sessions);
  const services: SessionServices = {
    registry,
    config,
    locations,
    pool,
    trustAnswers: new Map<string, boolean>(),
    grants: openFullGrants(config),
    records: new ComposerRecords(config.agentDir),
    attachments: new Attachments(config.agentDir),
  };
  const sessions: OpenSessions = new OpenSessions(store, services, showOpen);
  // The list's first page does not wait for this. If it fails, so does the next call that needs it, and says why.
  sessions.restore().then(
    (unread) => {
      list.addUnread(unread);
      showOpen();
    },
    () => {},
  );

  const handlers: Handlers<HostTable> = {
    ...libraryHandlers(store, sessions, list, services.records),
    ...composerHandlers(sessions, services.attachments),
    ...agentHandlers(sessions, services, catalog),
    ...serveTerminals(registry, sessions, showOpen, closing.signal),
    ...serveSetup({ services, sessions, catalog, preferences, env, log }, closing.signal),
    catalog: () => catalog.load(),
    async session({ session: name }, signal) {
      const { view } = await sessions.hold(name, signal);
      await Promise.all([view.checkFolder(), view.inOrder()]);
      return view;
    },

    async "session.create"({ cwd, id }) {
      const created = await sessions.create(cwd, id);
      await sessions.use(created.id, (session) => applyDefaults(session, preferences));
      return created;
    },
    "session.prompt": ({ session: name, ...prompt }) => sessions.prompt(name, prompt),
    "session.stop": ({ session: name }) => sessions.use(name, (session) => session.stop()),
    "session.answer": ({ session: name, requestId, answer }) =>
      sessions.use(name, (session) => session.answer(requestId, answer)),
    "session.extension": ({ session: name, action }) =>
      sessions.use(
        name,
        async ({ agent }) => (await agent.interject((engine) => engine.call("extension", { action }))) ?? null,
      ),
    "session.dismissNotice": ({ session: name, noticeId: id }) =>
      sessions.use(name, ({ view }) => view.emit({ type: "noticeDismissed", id })),

    "engines.warmUp"() {
      const isNew = !pool.hasSpare;
      pool.warmUp();
      // Listing the models takes an engine through most of what its first prompt needs.
      void catalog.refresh(() => isNew && pool.hasSpare);
    },
  };

  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closed ??= shutDown();
    return closed;
  };

  async function shutDown(): Promise<void> {
    closing.abort();
    list.close();
    await Promise.all([sessions.close(), pool.close()]);
    await Promise.all([catalog.settled(), store.close()]);
  }

  return {
    store,
    handlers,
    trust: projectTrust(config, services.trustAnswers),
    get isBusy() {
      return pool.isBusy || sessions.all.some(({ activity, terminal }) => activity && !terminal.holder);
    },
    observeTurns(observe) {
      services.observeTurn = observe;
    },
    attach: (port) => void serve(port, hostTable, handlers),
    close,
    [Symbol.asyncDispose]: close,
  };
}

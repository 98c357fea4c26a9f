import { hash } from "node:crypto";
import { join } from "node:path";
import { openRuleStore } from "@pi-workbench/policy/rules";
import { projectKey } from "@pi-workbench/session-store";
import type { EngineCall } from "../../protocol/engine-table.ts";
import { ProtocolError, toWireError } from "../../protocol/errors.ts";
import type { Catalog } from "../../protocol/models.ts";
import type { McpTest } from "../../protocol/setup.ts";
import { type EngineWork, type engineListings, engineWork, type SetupTable } from "../../protocol/setup-table.ts";
import type { Handlers, ResultOf } from "../../protocol/table.ts";
import { editJson } from "../../storage/edit-json.ts";
import type { JsonObject } from "../../storage/read-json.ts";
import { knownSecrets, maskSecrets } from "../../storage/secrets.ts";
import type { Engine } from "../engines/engine.ts";
import { addFavourite, removeFavourite, setDefault } from "../models/favourites.ts";
import { existingFolder } from "../sessions/folders.ts";
import { diagnosticsText } from "./diagnostics.ts";
import { isAboutPackages, Jobs } from "./jobs.ts";
import { KeptAnswer, type Question, watchFiles } from "./kept-answer.ts";
import { onceIdle } from "./once-idle.ts";
import { readEndpoints, readPiSettings, setPiSetting } from "./pi-settings.ts";
import type { SetupParts } from "./setup.ts";
import { changeTrust, readTrust } from "./trust.ts";

type Place = { cwd?: string | undefined };
type Listing = keyof typeof engineListings;
type Listed<Name extends Listing> = ResultOf<EngineWork[Name]> & object;

const ONLY_READS = new Set([
  "models.withoutAccount",
  "models.test",
  "models.discover",
  "mcp.test",
  "packages.search",
  "skills.preview",
]);
const _always = (): boolean => true;

export function setupHandlers({
  services,
  sessions,
  catalog,
  env,
  log,
  modelsChanged,
}: SetupParts): Handlers<SetupTable> {
  const { config, pool, trustAnswers } = services;
  const { agentDir } = config;
  const file = (name: string): string => join(agentDir, name);
  const mask = (text: string, cwd?: string): string => maskSecrets(text, knownSecrets(agentDir, env, cwd));
  const callFor = async ({ cwd }: Place): Promise<EngineCall> =>
    cwd ? { ...config, cwd: await existingFolder(cwd), earlierTrust: trustAnswers.get(projectKey(cwd)) } : config;

  /** Errors are masked, because a server or a provider may repeat a key in one. */
  async function ask<Name extends keyof EngineWork>(name: Name, params: Place): Promise<ResultOf<EngineWork[Name]>> {
    const call = { ...(await callFor(params)), name, params };
    const work = (engine: Engine): Promise<unknown> => engine.call("setup", call);
    // The spare may go on to any project, so one project's code runs in an engine of its own.
    const answer = name === "resources.problems" ? pool.useOnce(work) : work(pool.warmUp());
    return answer.catch((error: unknown) => {
      const { code, message } = toWireError(error);
      log.add(`${name}: ${mask(message, params.cwd)}`);
      throw new ProtocolError(code, mask(message, params.cwd));
    }) as Promise<ResultOf<EngineWork[Name]>>;
  }

  /** What windows are looking at now. */
  const shown = new Map<KeptAnswer<object>, string>();
  async function show<T extends object>(
    name: string,
    question: Question<T>,
    signal: AbortSignal,
  ): Promise<KeptAnswer<T>> {
    const answer = await new KeptAnswer(question).load();
    if (signal.aborted) return answer;
    shown.set(answer as KeptAnswer<object>, name);
    signal.addEventListener("abort", () => shown.delete(answer as KeptAnswer<object>));
    watchFiles(question.files, signal, () => void answer.refresh());
    // Folders of extensions and skills change without any of these files changing.
    void answer.refresh();
    return answer;
  }

  async function refreshShown(...names: string[]): Promise<void> {
    const waits = [...shown].map(([answer, name]) => {
      const done = answer.refresh(() => names.some((prefix) => name.startsWith(prefix)));
      // This one loads every extension in a new engine, which is too long for a switch to wait.
      return name === "resources.problems" ? undefined : done;
    });
    await Promise.all(waits);
  }

  function listing<Name extends Listing>(
    name: Name,
    ...sources: string[]
  ): (place: Place, signal: AbortSignal) => Promise<KeptAnswer<Listed<Name>>> {
    return ({ cwd }, signal) =>
      show(
        name,
        {
          files: [
            file("trust.json"),
            ...sources.flatMap((source) => [file(source), ...(cwd ? [join(cwd, ".pi", source)] : [])]),
          ],
          ask: () => ask(name, { cwd }) as Promise<Listed<Name>>,
          cache: {
            file: file(`workbench/cache/setup/${name}-${hash("sha256", cwd ?? "").slice(0, 16)}.json`),
            key: cwd,
          },
        },
        signal,
      );
  }

  const fromFile =
    <T extends object>(name: string, read: (path: string) => T) =>
    (_params: unknown, signal: AbortSignal): Promise<KeptAnswer<T>> =>
      show(name, { files: [file(name)], ask: () => read(file(name)) }, signal);

  /** Resolves once windows and live sessions have the change. */
  async function changed(name: string): Promise<void> {
    const isMcp = name.startsWith("mcp");
    const isResource = /^(resources|skills|packages)/.test(name);
    await Promise.all([
      isMcp || modelsChanged(isResource),
      refreshShown(...(isMcp ? ["mcp"] : isResource ? ["resources"] : [])),
    ]);
  }

  const passedOn = Object.keys(engineWork).map((name) => [
    name,
    async (params: Place) => {
      const result = await ask(name as keyof EngineWork, params);
      if (!ONLY_READS.has(name)) await changed(name);
      return result;
    },
  ]);

  const jobs = new Jobs(pool, {
    mask,
    async ended(request) {
      pool.warmUp();
      await changed(isAboutPackages(request) ? "packages" : request.kind);
    },
  });

  async function editModelSettings(change: (settings: JsonObject, current: Catalog) => void): Promise<void> {
    pool.warmUp();
    await catalog.refresh();
    const { state } = catalog;
    if (state.status !== "ready") throw new ProtocolError("failed", "pi could not list its models.");
    await editJson(file("settings.json"), (settings) => change(settings, state));
    await changed("models");
  }

  async function setTrust(folder: string, trusted: true | undefined): Promise<{ stillWorking: number }> {
    const stillWorking = await changeTrust(file("trust.json"), trustAnswers, sessions.all, { folder, trusted });
    await refreshShown("");
    return { stillWorking };
  }

  return {
    ...(Object.fromEntries(passedOn) as Handlers<typeof engineWork>),
    piSettings: fromFile("settings.json", readPiSettings),
    endpoints: fromFile("models.json", readEndpoints),
    trust: fromFile("trust.json", (path) => readTrust(path, trustAnswers)),
    mcp: listing("mcp", "mcp.json", "mcp-auth.json"),
    resources: listing("resources", "settings.json"),
    "resources.problems": listing("resources.problems", "settings.json"),
    jobs: () => jobs,

    async "mcp.test"(params): Promise<McpTest> {
      const test = await ask("mcp.test", params);
      return test.outcome === "failed" ? { ...test, error: mask(test.error, params.cwd) } : test;
    },
    async "piSettings.set"({ name, value }) {
      await setPiSetting(file("settings.json"), name, value);
      void modelsChanged();
      await refreshShown();
    },
    "models.setDefault": ({ model }) => editModelSettings((settings, current) => setDefault(settings, current, model)),
    "models.setFavourite": ({ model, favourite }) =>
      editModelSettings((settings, current) => (favourite ? addFavourite : removeFavourite)(settings, current, model)),
    "trust.grant": async ({ folder }) => void (await setTrust(await existingFolder(folder), true)),
    "trust.revoke": ({ folder }) => setTrust(folder, undefined),
    "rules.all": () => openRuleStore(config).list(),
    async "sessions.reload"() {
      const live = sessions.all.filter(({ agent }) => agent.ready);
      const stillWorking = live.filter(({ activity }) => activity).length;
      await Promise.all(
        live.map((session) => onceIdle(session, () => session.agent.use((engine) => engine.call("reload", {})))),
      );
      return { reloaded: live.length - stillWorking, stillWorking };
    },
    "jobs.start": async (request) => jobs.start(request, await callFor(request)),
    "jobs.answer": ({ id, questionId, answer }) => jobs.answer(id, questionId, answer),
    "jobs.dismiss": ({ id }) => jobs.dismiss(id),
    diagnostics: async ({ logs }) =>
      mask(await diagnosticsText(agentDir, env, (await catalog.load()).state, log.lines, logs)),
  };
}

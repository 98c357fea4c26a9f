import { readFileSync } from "node:fs";
import {
  type AgentSession,
  type AgentSessionServices,
  createAgentSessionServices,
  type EventBus,
  type ExtensionFactory,
  type InlineExtension,
  type LoadExtensionsResult,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { piModule } from "../../processes/pi-files.ts";
import type { EngineOptions } from "../../protocol/engine-options.ts";
import type { EngineConfig } from "../../protocol/engine-table.ts";
import type { Diagnostic } from "../../protocol/models.ts";
import { maskSecrets } from "../../storage/secrets.ts";
import type { ServeEngineOptions } from "../serve-engine.ts";
import { hostedBus } from "../session/bus-relay.ts";
import { applyHttpSettings } from "./http.ts";
import { switchableMcp } from "./switchable-mcp.ts";

/** Known already, or decided once the user's own extensions have loaded. */
export type ProjectTrust =
  boolean | ((extensions: LoadExtensionsResult, settings: SettingsManager) => Promise<boolean>);

export function modelStartupSignal({ modelStartupTimeoutMs = 15_000 }: EngineOptions): AbortSignal {
  return AbortSignal.timeout(modelStartupTimeoutMs);
}

export const builtInExtensions: InlineExtension[] = piModule<{
  builtInExtensions: { name: string; factory: ExtensionFactory }[];
}>("extensions/index.js").builtInExtensions.map((builtIn) =>
  builtIn.name === "mcp" ? { ...builtIn, factory: switchableMcp(builtIn.factory) } : builtIn,
);

/** Node imports these itself, which spares each engine pi's transpiler. */
function bundledExtensions({ bundled = {} }: EngineOptions): InlineExtension[] {
  return Object.entries(bundled).map(([name, url]) => ({
    name,
    factory: async (pi) => (await import(url)).default(pi),
  }));
}

/** pi's settings, model runtime and resource loader for one folder. */
export function createServices(
  { agentDir, options }: EngineConfig,
  {
    extensions = [],
    ownsProcess,
    eventBus = hostedBus({ agentDir, options }),
  }: ServeEngineOptions & { eventBus?: EventBus },
  cwd: string,
  trust: ProjectTrust,
): Promise<AgentSessionServices> {
  const settings = SettingsManager.create(cwd, agentDir, { projectTrusted: trust === true });
  const applyHttp = (): void => applyHttpSettings({ options, setup: { ownsProcess } }, settings);
  const disabled = new Set(options.disable);
  const contextFiles = (options.contextFiles ?? []).map((path) => ({ path, content: readFileSync(path, "utf8") }));

  // Before, for extensions that fetch as they load, and after, for a trusted project's own time-out.
  applyHttp();
  return createAgentSessionServices({
    cwd,
    agentDir,
    settingsManager: settings,
    modelRuntimeSignal: modelStartupSignal(options),
    extensionFlagValues: new Map(Object.entries(options.extensionFlags ?? {})),
    resourceLoaderReloadOptions:
      typeof trust === "function"
        ? { resolveProjectTrust: ({ extensionsResult }) => trust(extensionsResult, settings) }
        : undefined,
    resourceLoaderOptions: {
      packageCommandOutput: "capture",
      eventBus,
      extensionFactories: [...builtInExtensions, ...bundledExtensions(options), ...extensions],
      disabledBuiltinExtensions: options.disableBuiltins,
      additionalExtensionPaths: options.extensions,
      additionalSkillPaths: options.skills,
      additionalPromptTemplatePaths: options.promptTemplates,
      additionalThemePaths: options.themes,
      noExtensions: disabled.has("extensions"),
      noSkills: disabled.has("skills"),
      noPromptTemplates: disabled.has("promptTemplates"),
      noThemes: disabled.has("themes"),
      noContextFiles: disabled.has("contextFiles"),
      agentsFilesOverride: ({ agentsFiles }) => ({ agentsFiles: [...agentsFiles, ...contextFiles] }),
      systemPrompt: options.systemPrompt,
      appendSystemPrompt: options.appendSystemPrompt,
    },
  }).finally(applyHttp);
}

/** Takes in changed keys, models and settings, even during a run. Extensions are left as they are. */
export async function reloadSettings(
  session: AgentSession,
  { options }: EngineConfig,
  setup: ServeEngineOptions,
): Promise<void> {
  await session.settingsManager.reload();
  applyHttpSettings({ options, setup }, session.settingsManager);
  await session.modelRuntime.refresh({ allowNetwork: false });
}

/** pi keeps what went wrong while loading in six different places. */
export function loadDiagnostics({
  diagnostics,
  settingsManager,
  resourceLoader,
}: Pick<AgentSessionServices, "diagnostics" | "settingsManager" | "resourceLoader">): Diagnostic[] {
  const { errors, warnings = [] } = resourceLoader.getExtensions();
  const resources = [resourceLoader.getSkills(), resourceLoader.getPrompts(), resourceLoader.getThemes()];
  const warning = (message: string): Diagnostic => ({ level: "warning", message });
  return [
    ...diagnostics.map(({ type, message }) => ({ level: type, message })),
    ...settingsManager
      .drainErrors()
      .map(({ scope, path, error }) => warning(`Could not read ${path ?? `the ${scope} settings`}: ${error.message}`)),
    ...errors.map(
      ({ path, error }): Diagnostic => ({ level: "error", message: `Extension "${path}" did not load: ${error}` }),
    ),
    ...warnings.map(({ path, warning: text }) => warning(`${path}: ${text}`)),
    ...resources
      .flatMap(({ diagnostics }) => diagnostics)
      .map(({ path, message }) => warning(path ? `${path}: ${message}` : message)),
  ].map(({ level, message }) => ({ level, message: maskSecrets(message) }));
}

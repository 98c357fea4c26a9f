import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import {
  type AgentSessionServices,
  CONFIG_DIR_NAME,
  ProjectTrustStore,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import type { EngineCall } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Scope } from "../../protocol/setup.ts";
import { readJson } from "../../storage/read-json.ts";
import { createServices } from "../runtime/services.ts";
import type { ServeEngineOptions } from "../serve-engine.ts";

export interface SetupContext extends EngineCall {
  setup: ServeEngineOptions;
  signal: AbortSignal;
  /** Extensions load for one folder at a time. */
  inTurn<T>(load: () => Promise<T>): Promise<T>;
}

/** Nobody is asked: a project that awaits an answer counts as untrusted. */
export function isTrusted({ agentDir, options, cwd, earlierTrust }: EngineCall): boolean {
  if (cwd === undefined) return false;
  const decided = options.projectTrust ?? earlierTrust ?? new ProjectTrustStore(agentDir).get(cwd);
  return decided ?? readJson(join(agentDir, "settings.json")).json?.defaultProjectTrust === "always";
}

export const scopeOf = ({ cwd }: SetupContext): Scope => (cwd === undefined ? "user" : "project");
export const scopesOf = ({ cwd }: SetupContext): Scope[] => (cwd === undefined ? ["user"] : ["user", "project"]);

/** A path in pi's folder for the user, or for the project. */
export function pathIn({ agentDir, cwd }: SetupContext, scope: Scope, name = ""): string {
  if (scope === "user") return join(agentDir, name);
  if (cwd === undefined) throw new ProtocolError("bad_request", "Name the project with `cwd`.");
  return join(cwd, CONFIG_DIR_NAME, name);
}

/** Loads the user's extensions, and the project's if it is trusted. */
export async function withServices<T>(
  context: SetupContext,
  use: (services: AgentSessionServices) => T | Promise<T>,
): Promise<T> {
  const { agentDir, cwd = agentDir, setup } = context;
  await mkdir(agentDir, { recursive: true });
  const services = await context.inTurn(() => createServices(context, setup, cwd, isTrusted(context)));
  try {
    return await use(services);
  } finally {
    await services.modelRuntime.dispose();
  }
}

/** pi's settings as they are now. Its own writes are not atomic, so they are dropped, and `editJson` makes them. */
export function readSettings(context: SetupContext): SettingsManager {
  const read = (scope: "global" | "project"): string =>
    JSON.stringify(readJson(pathIn(context, scope === "global" ? "user" : scope, "settings.json")).json ?? {});
  return SettingsManager.fromStorage(
    { withLock: (scope, use) => void use(read(scope)) },
    { projectTrusted: isTrusted(context) },
  );
}

export type { EngineOptions } from "../protocol/engine-options.ts";
export type { EngineLauncher, LaunchedEngine } from "../protocol/launcher.ts";
export type { IdleLimits } from "./engines/engine-pool.ts";
export { forkedEngines } from "./engines/fork-engine.ts";
export { createHost, type Host, type HostOptions } from "./host.ts";
export type { ProjectTrust } from "./sessions/project-trust.ts";
export type { ObserveTurn, TurnObserver, TurnStart } from "./sessions/turn-relay.ts";

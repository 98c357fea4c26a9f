export * from "./agents.ts";
export * from "./continuity.ts";
export * from "./groups.ts";
export { groupsAskedFor } from "./intent.ts";
export type * from "./memory.ts";
export type * from "./processes.ts";
export * from "./settings.ts";

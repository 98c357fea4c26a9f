export * from "./groups.ts";
export { groupsAskedFor } from "./intent.ts";
export * from "./settings.ts";

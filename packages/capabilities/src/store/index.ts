// Stored data, for programs that don't load the pi SDK.

export { MemoryError } from "../memory/database.ts";
export { type Memory, openMemory } from "../memory/store.ts";
export * from "./settings-file.ts";

// Stored data, for programs that don't load the pi SDK.
export * from "./settings-file.ts";

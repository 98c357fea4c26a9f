import type { EngineOptions } from "@pi-workbench/agent-host/protocol";

/** The extensions that every session of the app has. Only engines load them. */
export const bundledExtensions = (): EngineOptions["bundled"] => ({
  capabilities: import.meta.resolve("@pi-workbench/capabilities"),
});

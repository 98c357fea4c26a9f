export {
  type ExtensionStatus,
  extensionStatus,
  installExtension,
  removeExtension,
} from "./actions/install.ts";
export type { SessionToOpen } from "./actions/open-pane.ts";
export type { Command, Opened, OpenOptions } from "./actions/terminal-window.ts";
export { type Claim, type ClaimOptions, claimSession } from "./claim.ts";
export type { Connection } from "./control/connection.ts";
export { type Controls, type Presence, type Registration, register } from "./control/presence.ts";
export type { TakeOverOptions } from "./control/take-over.ts";
export { heldBy, RegistryError } from "./errors.ts";
export { disableExtensionHere } from "./extension/process-state.ts";
export { canonical as canonicalPath, samePath } from "./paths.ts";
export type { ProcessInfo, ProcessProbe, ProcessTable } from "./processes/probe.ts";
export { openRegistry, type Registry, type RegistryOptions } from "./registry.ts";
export { shellQuote } from "./run.ts";
export { isDeclared } from "./scan/holder.ts";
export * from "./types/index.ts";

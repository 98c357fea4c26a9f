import type { Claim } from "../claim.ts";

/** What outlives one load of the extension, since pi loads it anew for each session. */
interface ProcessState {
  disabled?: boolean;
  /** A second copy of the extension, or one loaded for a subagent in this process, stands aside. */
  inUse?: boolean;
  /** Held through a reload or a take-over, so that nobody slips in between. */
  carried?: { sessionPath: string; claim: Claim };
}

const KEY = Symbol.for("@pi-workbench/runtime-registry");

export function processState(): ProcessState {
  const globals = globalThis as { [KEY]?: ProcessState };
  globals[KEY] ??= {};
  return globals[KEY];
}

/** For a program that loads the user's extensions, but claims and registers its sessions itself. */
export function disableExtensionHere(): void {
  processState().disabled = true;
}

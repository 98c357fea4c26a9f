import type { Port } from "./port.ts";

export interface LaunchedEngine {
  /** Closing it asks the engine to end. */
  port: Port;
  /** Resolves to the reason, once the engine has let go of its session. */
  ended: Promise<string>;
  /** For an engine that does not end when asked. */
  kill?(): void;
}

export type EngineLauncher = () => LaunchedEngine;

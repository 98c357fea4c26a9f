import type { PiSettings } from "@pi-workbench/agent-host/protocol";
import { client } from "../connection/host.ts";

/** A handler that saves one of pi's settings. Empty text restores pi's default. */
export const savePiSetting =
  (name: keyof PiSettings) =>
  (value: unknown): Promise<void> =>
    client.call("piSettings.set", { name, value: value === "" ? null : value });

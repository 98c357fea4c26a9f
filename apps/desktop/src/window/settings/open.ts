import { currentMachine } from "../connection/host.ts";
import { navigate } from "../shell/navigation.ts";

/** The settings of the machine that is on screen. */
export const openSettings = (section?: string): void =>
  navigate({ view: "settings", section, machine: currentMachine() });

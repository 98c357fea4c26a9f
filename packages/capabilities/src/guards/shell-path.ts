import { SettingsManager } from "@earendil-works/pi-coding-agent";
import type { Frame } from "../frame/frame.ts";

/** pi expands the setting's `~`. */
export const shellPathOf = ({ pi }: Frame): string | undefined =>
  SettingsManager.inMemory(pi.getSettings()).getShellPath();

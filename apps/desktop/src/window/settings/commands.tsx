import { Settings } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { currentMachine } from "../connection/host.ts";
import { navigate } from "../shell/navigation.ts";
import { usePreferences } from "../shell/preferences.ts";
import { SECTIONS, type Section } from "./sections.tsx";

export const titleOf = ({ title: [english, chinese] }: Pick<Section, "title">): string =>
  usePreferences.getState().language === "zh-CN" ? chinese : english;

export const settingsTitle = (): string => titleOf({ title: ["Settings", "设置"] });

export const openSettings = (section?: string): void =>
  navigate({ view: "settings", section, machine: currentMachine() });

export function settingsCommands(): Command[] {
  return [
    { title: settingsTitle(), icon: <Settings />, shortcut: "Mod+,", slash: "settings", run: () => openSettings() },
    ...SECTIONS.map((section) => ({
      title: `${settingsTitle()}: ${titleOf(section)}`,
      icon: section.icon,
      run: () => openSettings(section.id),
    })),
  ];
}

import { Settings } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { inLanguage } from "../shell/preferences.ts";
import { openSettings } from "./open.ts";
import { SECTIONS, type Section } from "./sections.tsx";

export const titleOf = ({ title: [english, chinese] }: Pick<Section, "title">): string => inLanguage(english, chinese);

export const settingsTitle = (): string => titleOf({ title: ["Settings", "设置"] });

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

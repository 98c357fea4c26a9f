import type { Preferences as Saved } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { persist } from "zustand/middleware";

/** Those that the window acts on. The rest are for a host, and each machine has its own. */
export type Preferences = Required<Omit<Saved, "defaultMode" | "defaultToolPreset" | "terminalCommand">>;

const defaults = (): Preferences => ({
  theme: "system",
  language: navigator.language.startsWith("zh") ? "zh-CN" : "en",
  sound: false,
  notifications: true,
  sidebarWidth: 260,
  panelWidth: 480,
  shortcuts: {},
});

/** The host's file is the truth. The browser's copy is for the first paint. */
export const usePreferences = create(persist(defaults, { name: "preferences", version: 1 }));

/** What this window has changed, and the host has not yet saved. */
export const useUnsaved = create<Partial<Preferences>>(() => ({}));

export const inLanguage = <Words>(english: Words, chinese: Words): Words =>
  usePreferences.getState().language === "zh-CN" ? chinese : english;

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes);
  useUnsaved.setState(changes);
}

function applyToPage({ theme, language }: Preferences): void {
  document.documentElement.dataset.theme = theme;
  document.documentElement.lang = language;
}

applyToPage(usePreferences.getState());
usePreferences.subscribe(applyToPage);

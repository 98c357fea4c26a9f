import type { Preferences as Saved } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Preferences = { [Name in keyof Saved]-?: NonNullable<Saved[Name]> };

/** The host acts on these, so the window never shows a value that is not in its file. */
export const HOST_DEFAULTS = { defaultMode: "ask", defaultToolPreset: "default", terminalCommand: "" } as const;

const defaults = (): Preferences => ({
  ...HOST_DEFAULTS,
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

import { create } from "zustand";
import { persist } from "zustand/middleware";

export interface Preferences {
  theme: "system" | "light" | "dark";
  language: "en" | "zh-CN";
  sound: boolean;
  notifications: boolean;
  sidebarWidth: number;
  panelWidth: number;
}

const defaults = (): Preferences => ({
  theme: "system",
  language: navigator.language.startsWith("zh") ? "zh-CN" : "en",
  sound: false,
  notifications: true,
  sidebarWidth: 260,
  panelWidth: 380,
});

export const usePreferences = create(persist(defaults, { name: "preferences", version: 1 }));

export const prefer = (changes: Partial<Preferences>): void => void usePreferences.setState(changes);

function applyToPage({ theme, language }: Preferences): void {
  document.documentElement.dataset.theme = theme;
  document.documentElement.lang = language;
}

applyToPage(usePreferences.getState());
usePreferences.subscribe(applyToPage);
window.addEventListener("storage", ({ key }) => key === "preferences" && usePreferences.persist.rehydrate());

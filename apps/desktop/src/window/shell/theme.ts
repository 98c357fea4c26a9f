import { create } from "zustand";

export type Theme = "system" | "light" | "dark";

export const useTheme = create<{ theme: Theme }>(() => ({ theme: "system" }));

export function setTheme(theme: Theme): void {
  localStorage.setItem("theme", theme);
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

setTheme((localStorage.getItem("theme") as Theme | null) ?? "system");

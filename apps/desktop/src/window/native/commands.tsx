import { AppWindow, Menu } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { bridge } from "../connection/open-port.ts";
import { words } from "../language/words.ts";
import { currentSession } from "../shell/navigation.ts";

export function nativeCommands(): Command[] {
  const { request } = bridge ?? {};
  if (!request) return [];
  const w = words();
  const newWindow = { title: w.newWindow, icon: <AppWindow />, run: () => request("newWindow", currentSession()) };
  const menu = { title: w.applicationMenu, icon: <Menu />, run: () => request("showMenu", undefined) };
  // Only macOS always shows the menu bar.
  return navigator.platform.startsWith("Mac") ? [newWindow] : [newWindow, menu];
}

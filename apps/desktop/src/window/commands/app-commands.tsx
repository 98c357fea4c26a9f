import {
  Archive,
  ArrowDown,
  ArrowUp,
  Bell,
  ChartColumn,
  Cpu,
  FileInput,
  FolderPlus,
  Hand,
  Languages,
  Monitor,
  Moon,
  Search,
  SquarePen,
  Sun,
  Trash2,
  Volume2,
} from "lucide-react";
import type { ReactElement } from "react";
import { toggleNotifications, toggleSound } from "../attention/notifications.ts";
import { currentMachine } from "../connection/host.ts";
import { allHosts } from "../connection/hosts.ts";
import { words } from "../language/words.ts";
import { importSession } from "../library/changes.tsx";
import { TrashDialog } from "../library/TrashDialog.tsx";
import { nativeCommands } from "../native/commands.tsx";
import { currentModel } from "../session/open-models.ts";
import { chooseProject } from "../setup/FolderDialog.tsx";
import { ModelDialog } from "../setup/ModelSetupScreens.tsx";
import { navigate, openSession, startSession, useNavigation } from "../shell/navigation.ts";
import { showDialog } from "../shell/overlays.tsx";
import { type Preferences, prefer, usePreferences } from "../shell/preferences.ts";
import type { Command } from "./command.ts";

export const THEME_ICONS: Record<Preferences["theme"], ReactElement> = {
  system: <Monitor />,
  light: <Sun />,
  dark: <Moon />,
};
export const THEMES: Preferences["theme"][] = ["system", "light", "dark"];

/** In the project on screen. If there is none, or its folder is gone, the user picks one. */
export function startSessionHere(): void {
  const cwd = currentModel()?.state?.cwd;
  if (cwd) startSession(cwd).catch(chooseProject);
  else chooseProject();
}

function stepThroughSessions(by: 1 | -1, onlyWaiting = false): void {
  const candidates = allHosts().flatMap(({ machine, list: { sessions, activity, unread } }) =>
    sessions
      .filter(({ path, archived }) => (onlyWaiting ? activity[path] === "waiting" || unread.includes(path) : !archived))
      .map(({ id, path }) => ({ id, path, machine })),
  );
  const onScreen = currentModel()?.state?.path;
  const index = candidates.findIndex(({ path, machine }) => path === onScreen && machine === currentMachine());
  const next = candidates.at((index + by) % candidates.length);
  if (next) openSession(next);
}

/** Those in the menu at the foot of the sidebar. */
export function sidebarMenuCommands(): Command[] {
  const w = words();
  const { language, sound, notifications } = usePreferences.getState();
  const { showArchived } = useNavigation.getState();
  return [
    {
      title: showArchived ? w.hideArchived : w.showArchived,
      icon: <Archive />,
      run: () => useNavigation.setState({ showArchived: !showArchived }),
    },
    { title: w.trash, icon: <Trash2 />, run: () => showDialog(<TrashDialog />) },
    { title: w.import, icon: <FileInput />, run: importSession },
    { title: w.addModel, icon: <Cpu />, run: () => showDialog(<ModelDialog />) },
    { title: notifications ? w.notificationsOff : w.notificationsOn, icon: <Bell />, run: toggleNotifications },
    { title: sound ? w.soundOff : w.soundOn, icon: <Volume2 />, run: toggleSound },
    {
      title: language === "en" ? "简体中文" : "English",
      icon: <Languages />,
      run: () => prefer({ language: language === "en" ? "zh-CN" : "en" }),
    },
    ...nativeCommands(),
  ];
}

export function appCommands(): Command[] {
  const w = words();
  return [
    { title: w.newSession, icon: <SquarePen />, shortcut: "Mod+Shift+O", slash: "new", run: startSessionHere },
    { title: w.openFolder, icon: <FolderPlus />, shortcut: "Mod+O", run: chooseProject },
    { title: w.searchSessions, icon: <Search />, shortcut: "Mod+Shift+F", run: () => navigate({ view: "search" }) },
    { title: w.nextWaiting, icon: <Hand />, shortcut: "Mod+J", run: () => stepThroughSessions(1, true) },
    { title: w.nextSession, icon: <ArrowDown />, shortcut: "Alt+Down", run: () => stepThroughSessions(1) },
    { title: w.previousSession, icon: <ArrowUp />, shortcut: "Alt+Up", run: () => stepThroughSessions(-1) },
    { title: w.usage, icon: <ChartColumn />, run: () => navigate({ view: "usage" }) },
    ...sidebarMenuCommands(),
    ...THEMES.map((theme) => ({
      title: w.setTheme(w.themes[theme]),
      icon: THEME_ICONS[theme],
      run: () => prefer({ theme }),
    })),
  ];
}

import type { MenuItemConstructorOptions as Item } from "electron";
import type { AppActivity } from "../../shared/app-table.ts";
import type { MenuCommand } from "../../shared/electron-bridge.ts";
import type { Words } from "./words.ts";

export interface MenuActions {
  run(commandId: string): void;
  newWindow(): void;
  show(session?: string): void;
  showLog(): void;
  update?: { version: string; restart(): void };
}

const LINE: Item = { type: "separator" };
const TRAY = { sessions: 12, titleLength: 50 };
const KEY_NAMES: Record<string, string | undefined> = { Mod: "CmdOrCtrl", Minus: "-", Equal: "=", Backquote: "`" };

/** Keys that Electron has no name for are left out: the page handles them all the same. */
function acceleratorOf(keys: string): string | undefined {
  const parts = keys.split("+").map((part) => KEY_NAMES[part] ?? part.replace(/^(Digit|Arrow)/, ""));
  return /^(.|F\d+|Up|Down|Left|Right|Space|Enter|Tab)$/.test(parts.at(-1) ?? "") ? parts.join("+") : undefined;
}

export const roleItems = (w: Words, ...roles: (Item["role"] | "-")[]): Item[] =>
  roles.map((role) => (role === "-" ? LINE : { role, ...(role && w.roles[role] && { label: w.roles[role] }) }));

const updateItems = (w: Words, { update }: MenuActions): Item[] =>
  update ? [{ label: w.restartToUpdate(update.version), click: update.restart }] : [];

export function appMenu(platform: NodeJS.Platform, w: Words, commands: MenuCommand[], actions: MenuActions): Item[] {
  const onMac = platform === "darwin";
  const ofPage = (menu: MenuCommand["menu"]): Item[] =>
    commands
      .filter((command) => command.menu === menu)
      .map(({ id, title, keys }) => ({
        label: title,
        accelerator: acceleratorOf(keys),
        registerAccelerator: false,
        click: () => actions.run(id),
      }));
  const newWindow: Item = { label: w.newWindow, accelerator: "CmdOrCtrl+Shift+N", click: () => actions.newWindow() };
  const menus: (Item & { submenu: Item[] })[] = [
    {
      label: "Pi Workbench",
      submenu: onMac ? roleItems(w, "about", "-", "services", "-", "hide", "hideOthers", "unhide", "-", "quit") : [],
    },
    {
      label: w.menus.file,
      submenu: [newWindow, ...ofPage("file"), ...roleItems(w, "-", "close"), ...(onMac ? [] : roleItems(w, "quit"))],
    },
    { label: w.menus.edit, submenu: roleItems(w, "undo", "redo", "-", "cut", "copy", "paste", "selectAll") },
    {
      label: w.menus.view,
      submenu: roleItems(w, "resetZoom", "zoomIn", "zoomOut", "-", "togglefullscreen", "-", "reload", "toggleDevTools"),
    },
    { label: w.menus.go, submenu: ofPage("go") },
    { label: w.menus.session, submenu: ofPage("session") },
    { label: w.menus.window, role: "window", submenu: onMac ? roleItems(w, "minimize", "zoom", "-", "front") : [] },
    {
      label: w.menus.help,
      role: "help",
      submenu: [...ofPage("help"), { label: w.showLog, click: actions.showLog }, ...updateItems(w, actions)],
    },
  ];
  return menus.filter(({ submenu }) => submenu.length > 0);
}

export function trayMenu(w: Words, summary: string, activity: AppActivity, actions: MenuActions): Item[] {
  const waitingFirst = activity.toSorted((a, b) => Number(b.doing === "waiting") - Number(a.doing === "waiting"));
  const sessions = waitingFirst.slice(0, TRAY.sessions).map(({ path, title, doing }): Item => {
    // One ampersand would mark an access key.
    const name = title.replace(/\s+/g, " ").trim().slice(0, TRAY.titleLength).replaceAll("&", "&&") || w.untitled;
    return { label: doing === "waiting" ? `${w.needsYou}: ${name}` : name, click: () => actions.show(path) };
  });
  return [
    { label: summary, enabled: false },
    ...sessions,
    LINE,
    { label: w.show, click: () => actions.show() },
    ...updateItems(w, actions),
    { label: w.quit, role: "quit" },
  ];
}

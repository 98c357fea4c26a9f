// The parts of Electron that are outside any window. What the user would see of them is kept in `desktop`.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";

export const desktop = { menu: [], tray: [], badge: 0, awake: false, asked: [], notifications: [], folder: undefined };

const itemsOf = (menu) => menu.flatMap((item) => [item, ...itemsOf(item.submenu ?? [])]);
export const labelsOf = (menu) => itemsOf(menu).flatMap(({ label, role }) => label ?? role ?? []);
export const choose = (menu, label) =>
  void itemsOf(menu)
    .find((item) => item.label === label)
    .click();

export const Menu = {
  buildFromTemplate(template) {
    assert(itemsOf(template).every(({ label, role, type }) => label || role || type));
    return template;
  },
  setApplicationMenu: (menu) => Object.assign(desktop, { menu }),
};

export class Tray extends EventEmitter {
  constructor(image) {
    super();
    assert(existsSync(image), `There is no image at ${image}`);
  }
  setToolTip() {}
  setTitle() {}
  setContextMenu = (tray) => Object.assign(desktop, { tray });
}

export class Notification extends EventEmitter {
  show = () => desktop.notifications.push(this);
}

export const dialog = {
  async showMessageBox({ message, cancelId = 0 }) {
    desktop.asked.push(message);
    return { response: cancelId };
  },
  showOpenDialog: async () => ({ canceled: !desktop.folder, filePaths: desktop.folder ? [desktop.folder] : [] }),
};

export const powerSaveBlocker = {
  start: () => Object.assign(desktop, { awake: true }) && 0,
  stop: () => Object.assign(desktop, { awake: false }),
};

export const autoUpdater = new EventEmitter();
export const powerMonitor = new EventEmitter();
export const nativeTheme = Object.assign(new EventEmitter(), { shouldUseDarkColors: false });
export const shell = { openExternal: async () => {} };

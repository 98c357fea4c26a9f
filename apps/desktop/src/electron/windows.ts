import { join } from "node:path";
import { BrowserWindow, Menu, nativeTheme, shell } from "electron";
import { appFolder } from "../backend/app-folder.ts";
import { ORDER_CHANNEL, type Order } from "../shared/electron-bridge.ts";
import type { Log } from "./log.ts";
import { ERROR_URL } from "./policies/error-page.ts";
import { roleItems } from "./policies/menus.ts";
import { isOurPage, opensOutside, PAGE_URL } from "./policies/page-protocol.ts";
import { RestartBudget } from "./policies/restarts.ts";
import { overlayColours, windowOptions } from "./policies/window-options.ts";
import type { Words } from "./policies/words.ts";

export interface Launch {
  folder?: string;
  session?: string;
  demo?: boolean;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

/** The app's windows, the one last in front first. */
export class Windows {
  readonly #log: Log;
  readonly #words: () => Words;
  #open: { window: BrowserWindow; slot: number }[] = [];

  constructor(log: Log, words: () => Words) {
    this.#log = log;
    this.#words = words;
    nativeTheme.on("updated", () => {
      if (process.platform !== "win32") return;
      for (const { window } of this.#open) window.setTitleBarOverlay(overlayColours(nativeTheme.shouldUseDarkColors));
    });
  }

  get front(): BrowserWindow | undefined {
    return this.#open[0]?.window;
  }

  open({ folder, session, demo }: Launch = {}): void {
    let slot = 0;
    while (this.#open.some((other) => other.slot === slot)) slot++;
    const window = new BrowserWindow({
      ...windowOptions(process.platform, nativeTheme.shouldUseDarkColors, slot),
      icon: join(appFolder, "resources/icon.png"),
      webPreferences: { preload: join(appFolder, "dist/preload/preload.cjs"), sandbox: true, contextIsolation: true },
    });
    const others = (): { window: BrowserWindow; slot: number }[] =>
      this.#open.filter((other) => other.window !== window);
    const putFirst = (): void => {
      this.#open = [{ window, slot }, ...others()];
    };
    putFirst();
    window.on("focus", putFirst).on("closed", () => {
      this.#open = others();
    });
    this.#guard(window);
    const query = { ...(folder && { folder }), ...(session && { session }), ...(demo && { demo: "1" }) };
    this.#load(window, `${PAGE_URL}?${new URLSearchParams(query)}`);
  }

  /** In the window that is in front, or else in a new one. */
  show(session?: string): void {
    if (!this.front) {
      this.open({ session });
      return;
    }
    bringForward(this.front);
    if (session) this.order({ type: "open", session });
  }

  order(order: Order): void {
    this.front?.webContents.send(ORDER_CHANNEL, order);
  }

  showErrorPage(): void {
    for (const { window } of this.#open) if (window.webContents.getURL() !== ERROR_URL) this.#load(window, ERROR_URL);
  }

  #load(window: BrowserWindow, url: string): void {
    window.loadURL(url).catch((error: unknown) => this.#log.warn(error));
  }

  #guard(window: BrowserWindow): void {
    const { webContents } = window;
    const budget = new RestartBudget();
    webContents.on("will-navigate", (event) => isOurPage(event.url) || event.preventDefault());
    webContents.setWindowOpenHandler(({ url }) => {
      if (opensOutside(url)) shell.openExternal(url).catch((error: unknown) => this.#log.warn(error));
      return { action: "deny" };
    });
    webContents.on("render-process-gone", (_event, { reason, exitCode }) => {
      if (reason === "clean-exit") return;
      this.#log.error(`A window's process ended: ${reason}, code ${exitCode}.`);
      const url = webContents.getURL();
      if (budget.spend()) this.#load(window, url);
      else if (url !== ERROR_URL) this.#load(window, ERROR_URL);
    });
    webContents.on("console-message", ({ level, message }) => level === "error" && this.#log.error("page:", message));
    webContents.on("context-menu", (_event, { isEditable, selectionText }) => {
      const w = this.#words();
      if (isEditable) Menu.buildFromTemplate(roleItems(w, "cut", "copy", "paste", "-", "selectAll")).popup({ window });
      else if (selectionText) Menu.buildFromTemplate(roleItems(w, "copy")).popup({ window });
    });
  }
}

import { join } from "node:path";
import { app, Menu, Notification, nativeTheme, powerSaveBlocker, Tray } from "electron";
import { appFolder } from "../backend/app-folder.ts";
import type { AppActivity } from "../shared/app-table.ts";
import type { PageState } from "../shared/electron-bridge.ts";
import { countsOf, newsIn } from "./policies/activity.ts";
import { appMenu, type MenuActions, trayMenu } from "./policies/menus.ts";
import { type Words, wordsIn } from "./policies/words.ts";

const NOTHING_ELSEWHERE = { running: 0, waiting: 0 };

/** The app outside its windows: menus, the tray, the badge, and keeping the machine awake. */
export class Presence {
  readonly #actions: MenuActions;
  readonly #tray: Tray;
  /** Held, or one would be collected before it is clicked. */
  readonly #notifications = new Map<string, Notification>();
  #page: PageState;
  #activity: AppActivity = [];
  #blocker: number | undefined;

  constructor(actions: MenuActions) {
    this.#actions = actions;
    const language = app.getLocale().startsWith("zh") ? "zh-CN" : "en";
    this.#page = { language, theme: "system", notifications: true, commands: [], elsewhere: NOTHING_ELSEWHERE };
    const onMac = process.platform === "darwin";
    this.#tray = new Tray(join(appFolder, "resources", onMac ? "trayTemplate.png" : "tray.png"));
    if (!onMac) this.#tray.on("click", () => actions.show());
    this.showPage(this.#page);
  }

  get words(): Words {
    return wordsIn(this.#page.language);
  }

  showPage(page: PageState): void {
    this.#page = page;
    nativeTheme.themeSource = page.theme;
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(appMenu(process.platform, this.words, page.commands, this.#actions)),
    );
    this.#showCounts();
  }

  showNoPage(): void {
    this.showPage({ ...this.#page, commands: [], elsewhere: NOTHING_ELSEWHERE });
  }

  showUpdate(update: MenuActions["update"]): void {
    this.#actions.update = update;
    this.showPage(this.#page);
  }

  /** A window makes its own notifications, since it knows what the user is looking at. */
  showActivity(activity: AppActivity, hasWindow: boolean): void {
    const news = hasWindow || !this.#page.notifications ? [] : newsIn(this.#activity, activity);
    for (const { path, title, waits } of news) {
      const notification = new Notification({ title: waits ? this.words.needsYou : this.words.finished, body: title });
      this.#notifications.set(path, notification);
      notification.on("click", () => this.#actions.show(path)).show();
    }
    this.#activity = activity;
    this.#showCounts();
  }

  /** Runs that a crash cut short have not finished, so nothing says that they have. */
  forgetActivity(): void {
    this.#activity = [];
    this.#showCounts();
  }

  #showCounts(): void {
    const { running, waiting, staysAwake } = countsOf(this.#activity, this.#page.elsewhere);
    const summary = running + waiting > 0 ? this.words.counts(running, waiting) : this.words.idle;
    this.#tray.setToolTip(`Pi Workbench: ${summary}`);
    this.#tray.setContextMenu(Menu.buildFromTemplate(trayMenu(this.words, summary, this.#activity, this.#actions)));
    if (process.platform === "darwin") this.#tray.setTitle(running + waiting > 0 ? `${running} · ${waiting}` : "");
    if (process.platform !== "win32") app.setBadgeCount(waiting);
    if (staysAwake) this.#blocker ??= powerSaveBlocker.start("prevent-app-suspension");
    else if (this.#blocker !== undefined) {
      powerSaveBlocker.stop(this.#blocker);
      this.#blocker = undefined;
    }
  }
}

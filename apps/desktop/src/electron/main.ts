import { join } from "node:path";
import { parseArgs } from "node:util";
import { app, dialog, powerMonitor, shell } from "electron";
import { appFolder } from "../backend/app-folder.ts";
import { STARTED_LINE } from "../shared/electron-bridge.ts";
import { HostProcess } from "./host-process.ts";
import { answerPages } from "./ipc.ts";
import { openLog } from "./log.ts";
import { loginEnvironment } from "./login-environment.ts";
import { registerScheme, servePages } from "./pages.ts";
import { usersEnvironment } from "./policies/environment.ts";
import { errorPage } from "./policies/error-page.ts";
import { Leaving } from "./policies/leaving.ts";
import { Presence } from "./presence.ts";
import { type Install, watchForUpdates } from "./updates.ts";
import { type Launch, Windows } from "./windows.ts";

const flags = parseArgs({ args: process.argv.slice(1), strict: false }).values;
const launch: Launch = {
  folder: typeof flags.folder === "string" ? flags.folder : undefined,
  demo: Boolean(flags.demo),
};

function guardExits(host: HostProcess, presence: Presence): Leaving {
  const leaving = new Leaving({
    isBusy: () => host.isBusy(),
    stopHost: () => host.quit(),
    resumeHost: () => host.retry(),
    quit: () => app.quit(),
    async confirmQuit() {
      const { quitQuestion: message, quitDetail: detail, keepRunning, quit } = presence.words;
      const buttons = [keepRunning, quit];
      return (await dialog.showMessageBox({ type: "question", message, detail, buttons, cancelId: 0 })).response === 1;
    },
  });
  app.on("before-quit", (event) => leaving.mayQuit() || event.preventDefault());
  app.on("window-all-closed", () => {
    presence.showNoPage();
    if (process.platform !== "darwin") app.quit();
  });
  const quitUnasked = (): void => void leaving.quitUnasked();
  process.on("SIGINT", quitUnasked).on("SIGTERM", quitUnasked);
  // Unless it is asked to wait, the system ends the app before the host has saved. Windows tells only the windows.
  function delayShutdown(event?: { preventDefault(): void }): void {
    event?.preventDefault();
    quitUnasked();
  }
  powerMonitor.on("shutdown", delayShutdown);
  app.on("browser-window-created", (_event, window) => window.on("query-session-end", delayShutdown));
  return leaving;
}

function start(): void {
  const log = openLog(app.getPath("logs"));
  log.info(`Pi Workbench ${app.getVersion()} starts.`);
  process.on("uncaughtExceptionMonitor", log.error);
  const given = usersEnvironment(process.env, appFolder);
  const env = flags["from-terminal"] ? Promise.resolve(given) : loginEnvironment(given);
  const host = new HostProcess(join(appFolder, "dist/electron/host.js"), env, log);
  const windows: Windows = new Windows(log, () => presence.words);
  const presence: Presence = new Presence({
    run: (id) => windows.order({ type: "command", id }),
    newWindow: () => windows.open(),
    show: (session) => windows.show(session),
    showLog: () => shell.showItemInFolder(log.path),
  });
  const leaving = guardExits(host, presence);
  servePages(
    async () => errorPage(presence.words, await log.tail()),
    () => host.retry(),
  );
  answerPages(host, windows, presence, log);
  host.on("activity", (activity) => presence.showActivity(activity, windows.front !== undefined));
  host.on("crashed", () => presence.forgetActivity());
  host.on("gaveUp", () => windows.showErrorPage());

  app.on("activate", () => windows.show());
  app.on("second-instance", (_event, _argv, _cwd, data) => {
    const theirs: Launch = Object(data);
    if (theirs.folder || theirs.demo) windows.open(theirs);
    else windows.show();
  });
  windows.open(launch);
  console.log(STARTED_LINE);

  function offerUpdate(version: string, install: Install): void {
    async function restart(): Promise<void> {
      const why = await leaving.restartToUpdate(install);
      const { updateWaits, updateFailed } = presence.words;
      await dialog.showMessageBox(
        why === "busy" ? { message: updateWaits } : { type: "error", message: updateFailed, detail: why.message },
      );
    }
    presence.showUpdate({ version, restart });
  }
  if (app.isPackaged && !process.env.PI_OFFLINE) watchForUpdates(log, offerUpdate).catch(log.error);
}

registerScheme();
// Windows shows notifications only for an app whose id matches its installer's.
if (process.platform === "win32") app.setAppUserModelId("dev.pi-workbench.app");
// Not awaited: `ready` waits for this module to finish loading.
if (app.requestSingleInstanceLock(launch)) void app.whenReady().then(start);
else {
  // The running app shows the window.
  console.log(STARTED_LINE);
  app.quit();
}

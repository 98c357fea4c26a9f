import { once } from "node:events";
import { app, autoUpdater as squirrel } from "electron";
import type { Log } from "./log.ts";

const CHECK_EVERY_MS = 6 * 3_600_000;

/** Ends the app. It settles only if that fails, with the reason. */
export type Install = () => Promise<Error>;

/** Downloads in the background. Nothing is installed until the user restarts or quits. */
export async function watchForUpdates(log: Log, onReady: (version: string, install: Install) => void): Promise<void> {
  const { autoUpdater } = (await import("electron-updater")).default;
  autoUpdater.logger = log;

  async function install(): Promise<Error> {
    const failed = once(autoUpdater, "error");
    // A new AppImage is started before this one has ended, and would take itself for a second launch.
    app.releaseSingleInstanceLock();
    autoUpdater.quitAndInstall(true, true);
    const [error] = await failed;
    app.requestSingleInstanceLock();
    return error;
  }

  autoUpdater.on("update-downloaded", ({ version }) => {
    // On macOS, Squirrel has yet to take the download and check its signature. Until then an install only waits.
    if (process.platform === "darwin") squirrel.once("update-downloaded", () => onReady(version, install));
    else onReady(version, install);
  });
  // The updater logs its own failures.
  const check = (): Promise<unknown> =>
    autoUpdater
      .checkForUpdates()
      .then((found) => found?.downloadPromise)
      .catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  await check();
}

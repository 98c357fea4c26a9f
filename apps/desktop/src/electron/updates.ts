import type { Log } from "./log.ts";

const CHECK_EVERY_MS = 6 * 3_600_000;

/** Downloads in the background. Nothing is installed until the user restarts or quits. */
export async function watchForUpdates(
  log: Log,
  onReady: (version: string, install: () => void) => void,
): Promise<void> {
  const { autoUpdater } = (await import("electron-updater")).default;
  autoUpdater.logger = log;
  autoUpdater.on("update-downloaded", ({ version }) => onReady(version, () => autoUpdater.quitAndInstall(true, true)));
  // The updater logs its own failures.
  const check = (): Promise<unknown> =>
    autoUpdater
      .checkForUpdates()
      .then((found) => found?.downloadPromise)
      .catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  await check();
}

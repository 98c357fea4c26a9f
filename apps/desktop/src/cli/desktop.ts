import { spawn, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { STARTED_LINE } from "../shared/electron-bridge.ts";
import { installedElectron } from "./installed-electron.ts";

const DOWNLOAD_LIMIT_MS = 180_000;

function findOrDownloadElectron(): string {
  const electronPackage = dirname(createRequire(import.meta.url).resolve("electron/package.json"));
  if (!installedElectron(electronPackage)) {
    if (process.env.PI_OFFLINE) throw new Error("Electron is not downloaded yet, and PI_OFFLINE is set");
    console.error("Downloading Electron, once.");
    // Electron's own installer, which checks the download against the checksums in its package.
    spawnSync(process.execPath, [join(electronPackage, "install.js")], { stdio: "ignore", timeout: DOWNLOAD_LIMIT_MS });
  }
  const binary = installedElectron(electronPackage);
  if (!binary) throw new Error("Electron could not be downloaded");
  return binary;
}

/** Resolves to the app's exit code once it has run. Rejects, with the reason, if it could not start. */
export async function runDesktop(
  appFolder: string,
  { folder, demo }: { folder?: string; demo?: boolean },
): Promise<number> {
  const { ELECTRON_RUN_AS_NODE: _wouldRunPlainNode, ...env } = process.env;
  if (process.platform === "linux" && !env.DISPLAY && !env.WAYLAND_DISPLAY) throw new Error("there is no display");
  const args = [appFolder, "--from-terminal", ...(folder ? [`--folder=${folder}`] : []), ...(demo ? ["--demo"] : [])];
  const child = spawn(findOrDownloadElectron(), args, { env, stdio: ["ignore", "pipe", "pipe"] });

  let output = "";
  let settled = false;
  const collect = (chunk: Buffer): void => {
    if (settled) return;
    output += chunk;
    if (!output.includes(STARTED_LINE)) return;
    settled = true;
    child.stderr.pipe(process.stderr);
  };
  child.stdout.on("data", collect);
  child.stderr.on("data", collect);
  const quit = (): void => {
    settled = true;
    child.kill();
  };
  process.on("SIGINT", quit).on("SIGTERM", quit);
  return new Promise<number>((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => {
      if (settled) resolve(code ?? 1);
      else reject(new Error(output.trim().split("\n")[0] || `Electron ended with ${signal ?? `code ${code}`}`));
    });
  }).finally(() => process.off("SIGINT", quit).off("SIGTERM", quit));
}

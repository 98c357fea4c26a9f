import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { findOnPath, root, run } from "./toolchain.mjs";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];
const HOW_TO_INSTALL =
  "The tests need Chromium or Chrome. Install one (Debian: `sudo apt-get install chromium`; " +
  "macOS: `brew install --cask google-chrome`), or set CHROME_PATH to its executable.";

export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  const playwrightsOwn = () => createRequire(join(root, "apps/storybook/"))("playwright").chromium.executablePath();
  return chosen || COMMANDS.map(findOnPath).find(Boolean) || [...APPLICATIONS, playwrightsOwn()].find(existsSync);
}

export function ensureBrowser(pnpm) {
  if (findBrowser()) return;
  console.error("No Chromium or Chrome found. Installing Chromium for the browser tests.");
  try {
    if (process.getuid?.() === 0 && findOnPath("apt-get")) {
      run("apt-get", ["update", "-qq"]);
      run("apt-get", ["install", "-y", "-qq", "chromium"]);
    } else {
      pnpm(["--dir", "apps/storybook", "exec", "playwright", "install", "chromium"]);
    }
  } catch (error) {
    console.error(error.message);
  }
  if (!findBrowser()) throw new Error(HOW_TO_INSTALL);
}

import { join } from "node:path";
import { _electron } from "@playwright/test";
import { installedElectron } from "../src/cli/installed-electron.ts";
import { approveAWrite } from "./desktop-story.ts";
import { appFolder, test } from "./fixtures.ts";

const executablePath = installedElectron(join(appFolder, "node_modules/electron"));
const display = Object.entries(process.env).filter(([name]) =>
  /^(DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|XDG_RUNTIME_DIR)$/.test(name),
);

test("the real Electron app runs a prompt", async ({ sandbox, model }) => {
  test.skip(!executablePath, "Electron's binary is not downloaded. `npm start` on a desktop fetches it.");
  const args = [
    appFolder,
    "--from-terminal",
    `--folder=${sandbox.project}`,
    `--user-data-dir=${sandbox.home}/electron`,
  ];
  const app = await _electron.launch({ executablePath, args, env: { ...sandbox.env, ...Object.fromEntries(display) } });
  try {
    await approveAWrite(await app.firstWindow(), sandbox, model);
  } finally {
    await app.close();
  }
});

import { chmodSync, globSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { openLog } from "../src/electron/log.ts";
import { loginEnvironment } from "../src/electron/login-environment.ts";
import { countsOf } from "../src/electron/policies/activity.ts";
import { usersEnvironment } from "../src/electron/policies/environment.ts";
import { errorPage } from "../src/electron/policies/error-page.ts";
import { Leaving } from "../src/electron/policies/leaving.ts";
import { appMenu } from "../src/electron/policies/menus.ts";
import { fileFor, opensOutside } from "../src/electron/policies/page-protocol.ts";
import { RestartBudget } from "../src/electron/policies/restarts.ts";
import { windowOptions } from "../src/electron/policies/window-options.ts";
import { wordsIn } from "../src/electron/policies/words.ts";

test("the protocol serves only files under its root", () => {
  expect(fileFor("pi-workbench://app/?session=1", "/root")).toBe("/root/index.html");
  expect(fileFor("pi-workbench://app/../../etc/hosts", "/root")).toBe("/root/etc/hosts");
  expect(fileFor("pi-workbench://app.other/index.html", "/root")).toBeUndefined();
});

test("the login shell's exports are taken, whatever its start-up files print", async () => {
  const sandbox = useSandbox();
  sandbox.write(".profile", 'echo "Welcome"; export MY_KEY="a=b\nc"; PATH="$HOME/tools:$PATH"');
  const env = await loginEnvironment({ HOME: sandbox.home, PATH: "/usr/bin:/bin", SHELL: "/bin/sh" });
  expect(env).toMatchObject({ MY_KEY: "a=b\nc", PATH: expect.stringContaining(`${sandbox.home}/tools:`) });
});

test("a shell that hangs or is missing leaves the environment as it was", async () => {
  const hanging = useSandbox().write("shell", "#!/bin/sh\nsleep 600\n");
  chmodSync(hanging, 0o755);
  for (const SHELL of [hanging, "/no/such/shell"]) {
    const env = { PATH: "/usr/bin:/bin", SHELL };
    expect(await loginEnvironment(env, 100)).toEqual(env);
  }
});

test("only web and mail links open outside", () => {
  const links = [
    "https://a.b",
    "HTTP://a.b",
    "mailto:a@b",
    "file:///etc",
    "javascript:1",
    "ssh://a",
    " vscode://x",
    "nonsense",
  ];
  expect(links.filter(opensOutside)).toEqual(links.slice(0, 3));
});

test("three restarts a minute", () => {
  const budget = new RestartBudget();
  expect([0, 1, 2, 3, 59, 60, 60].map((second) => budget.spend(second * 1000))).toEqual([
    true,
    true,
    true,
    false,
    false,
    true,
    false,
  ]);
});

test("the log stays text on the error page", () => {
  expect(errorPage(wordsIn("en"), "</pre><script>&lt;")).toContain("&#60;/pre>&#60;script>&#38;lt;");
});

test("each system gets its own title bar and menus", () => {
  expect(["darwin", "win32", "linux"].map((system) => windowOptions(system, true, 0).titleBarStyle)).toEqual([
    "hidden",
    "hidden",
    undefined,
  ]);
  const commands = ["Mod+Shift+O", "Alt+Digit1", "Mod+IntlYen", ""].map((keys) => ({
    id: keys,
    keys,
    title: "x",
    menu: "go",
  }));
  const [mac, windows] = ["darwin", "win32"].map((system) => appMenu(system, wordsIn("en"), commands, {}));
  expect(mac.map(({ label }) => label)).toEqual(["Pi Workbench", "File", "Edit", "View", "Go", "Window", "Help"]);
  expect(windows[0].submenu.at(-1)).toEqual({ role: "quit" });
  expect(windows[3].submenu.map(({ accelerator }) => accelerator)).toEqual([
    "CmdOrCtrl+Shift+O",
    "Alt+1",
    undefined,
    undefined,
  ]);
});

test("only a run on this machine keeps it awake", () => {
  const waits = [{ path: "a", title: "", doing: "waiting" }];
  expect(countsOf(waits, { running: 2, waiting: 1 })).toEqual({ running: 2, waiting: 2, staysAwake: false });
});

test("an update never restarts the app during a run, stops the host first, and brings it back if it fails", async () => {
  const steps = [];
  let busy = true;
  const leaving = new Leaving({
    isBusy: async () => busy,
    stopHost: async () => steps.push("stop"),
    resumeHost: () => steps.push("resume"),
    confirmQuit: async () => false,
  });
  const declined = new Error("Not authorised");
  const install = async () => steps.push(`install, may quit: ${leaving.mayQuit()}`) && declined;
  expect(await leaving.restartToUpdate(install)).toBe("busy");
  expect(steps).toEqual([]);
  busy = false;
  expect(await leaving.restartToUpdate(install)).toBe(declined);
  expect(steps).toEqual(["stop", "install, may quit: true", "resume"]);
  busy = true;
  expect(leaving.mayQuit()).toBe(false);
});

test("nothing that Electron or our AppImage set reaches the agent", () => {
  const given = {
    APPDIR: "/mnt/pi",
    APPIMAGE: "/home/me/pi.AppImage",
    ARGV0: "pi.AppImage",
    PATH: "/mnt/pi:/mnt/pi/usr/sbin:/mnt/pico/bin:/usr/bin",
    LD_LIBRARY_PATH: "/mnt/pi/usr/lib",
  };
  const ofElectron = {
    CHROME_DESKTOP: "pi.desktop",
    XDG_CURRENT_DESKTOP: "Unity",
    ORIGINAL_XDG_CURRENT_DESKTOP: "GNOME",
  };
  expect(usersEnvironment({ ...given, ...ofElectron }, "/mnt/pi/resources/app")).toEqual({
    PATH: "/mnt/pico/bin:/usr/bin",
    XDG_CURRENT_DESKTOP: "GNOME",
  });
  expect(usersEnvironment(given, "/opt/pi/resources/app")).toEqual(given);
});

test("the log rotates", async () => {
  const folder = useSandbox().home;
  const log = openLog(folder);
  for (let line = 0; line < 350; line++) log.info(line, "x".repeat(10_000));
  expect(globSync("*.log", { cwd: folder }).sort()).toEqual(["main.log", "main.old.log"]);
  expect(statSync(log.path).size).toBeLessThan(1_100_000);
  expect(await log.tail()).toContain(" 349 x");
});

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { app, BrowserWindow, ipcMain, MessageChannelMain, nativeTheme, net, protocol, shell } from "electron";
import { PAGE_HEADERS } from "../backend/page-headers.ts";
import { type ConnectOptions, PORT_CHANNEL, STARTED_LINE } from "../shared/electron-bridge.ts";
import { HostProcess } from "./host-process.ts";
import { loginEnvironment } from "./login-environment.ts";
import { fileFor, isOurPage, PAGE_URL, SCHEME } from "./page-protocol.ts";

interface Launch {
  folder?: string;
  demo?: boolean;
}

const flags = parseArgs({ args: process.argv.slice(1), strict: false }).values;
const launch: Launch = {
  folder: typeof flags.folder === "string" ? flags.folder : undefined,
  demo: Boolean(flags.demo),
};
const dist = join(import.meta.dirname, "..");

async function servePage({ url }: Request): Promise<Response> {
  const file = fileFor(url, join(dist, "window"));
  const found = file && (await net.fetch(pathToFileURL(file).href).catch(() => undefined));
  if (!found) return new Response("Not found", { status: 404 });
  return new Response(found.body, { headers: { ...Object.fromEntries(found.headers), ...PAGE_HEADERS } });
}

function openWindow({ folder, demo }: Launch = {}): void {
  const window = new BrowserWindow({
    width: 1280,
    height: 840,
    minWidth: 380,
    minHeight: 480,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? "#18181a" : "#ffffff",
    webPreferences: { preload: join(dist, "preload/preload.cjs"), sandbox: true, contextIsolation: true },
  });
  window.webContents.on("will-navigate", (event) => isOurPage(event.url) || event.preventDefault());
  window.webContents.setWindowOpenHandler(({ url }) => {
    if (/^(https?|mailto):/i.test(url)) void shell.openExternal(url);
    return { action: "deny" };
  });
  void window.loadURL(`${PAGE_URL}?${new URLSearchParams({ ...(folder && { folder }), ...(demo && { demo: "1" }) })}`);
}

async function startHost(): Promise<HostProcess> {
  const env = flags["from-terminal"] ? process.env : await loginEnvironment(process.env);
  return new HostProcess(join(dist, "electron/host.js"), {
    ...env,
  });
}

function start(): void {
  const host = startHost();
  protocol.handle(SCHEME, servePage);

  ipcMain.on(PORT_CHANNEL, async ({ sender, senderFrame }, options?: ConnectOptions) => {
    if (!isOurPage(senderFrame?.url)) return;
    const { port1, port2 } = new MessageChannelMain();
    const machine = String(options?.machine ?? "");
    sender.postMessage(PORT_CHANNEL, machine, [port2]);
    (await host).connect(port1, { demo: options?.demo === true, machine });
  });

  app.once("will-quit", async (event) => {
    event.preventDefault();
    await (await host).quit();
    app.exit();
  });
  app.on("activate", () => BrowserWindow.getAllWindows().length === 0 && openWindow());
  app.on("window-all-closed", () => process.platform !== "darwin" && app.quit());

  app.on("second-instance", (_event, _argv, _cwd, theirs) => openWindow(theirs as Launch));

  openWindow(launch);
  console.log(STARTED_LINE);
}

protocol.registerSchemesAsPrivileged([
  { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
]);
// Not awaited: `ready` waits for this module to finish loading.
if (app.requestSingleInstanceLock(launch)) void app.whenReady().then(start);
else {
  // The running app opens the window.
  console.log(STARTED_LINE);
  app.quit();
}

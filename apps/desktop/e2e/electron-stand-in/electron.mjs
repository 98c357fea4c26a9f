// As much of Electron's main-process API as the app uses, with the rules that its documentation states.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { EventEmitter } from "node:events";
import { readFile } from "node:fs/promises";
import { extname, isAbsolute, join } from "node:path";
import { desktop } from "./desktop.mjs";
import { TransferredPorts } from "./ports.mjs";
import { WebContents } from "./window.mjs";

export * from "./desktop.mjs";
export { MessageChannelMain } from "./ports.mjs";

const ready = Promise.withResolvers();
let isReady = false;
const afterReady = (what) => assert(isReady, `${what} cannot be used before the app is ready`);

export function becomeReady() {
  isReady = true;
  ready.resolve();
}

export const app = Object.assign(new EventEmitter(), {
  requestSingleInstanceLock: () => true,
  whenReady: () => ready.promise,
  exit: (code = 0) => process.exit(code),
  getPath: (name) => join(process.env.HOME, name),
  getVersion: () => "0.0.0",
  getLocale: () => "en-US",
  setAppUserModelId() {},
  setBadgeCount: (badge) => Object.assign(desktop, { badge }),
  quit() {
    const event = new Event("before-quit", { cancelable: true });
    app.emit("before-quit", event);
    if (!event.defaultPrevented) app.exit();
  },
});

const handlers = new Map();
export const ipcMain = Object.assign(new EventEmitter(), {
  handle: (channel, handler) => handlers.set(channel, handler),
  invoke: (channel, ...args) => handlers.get(channel)(...args),
});
export const session = { defaultSession: { setPermissionCheckHandler() {}, setPermissionRequestHandler() {} } };

const schemes = new Map();
export const protocol = {
  registerSchemesAsPrivileged(list) {
    assert(!isReady && schemes.size === 0, "Schemes are registered once, before the app is ready");
    for (const { scheme, privileges } of list) schemes.set(`${scheme}:`, { privileges });
  },
  handle(scheme, handler) {
    afterReady("protocol.handle");
    schemes.get(`${scheme}:`).handler = handler;
  },
};

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};
export const net = {
  fetch: async (url) =>
    new Response(await readFile(new URL(url)), { headers: { "content-type": TYPES[extname(url)] } }),
};

const windows = new Set();
export class BrowserWindow extends EventEmitter {
  webContents = new WebContents();
  #preload;

  constructor({ webPreferences, name }) {
    super();
    assert(![...windows].some((other) => other.name === name), "A window's name is unique");
    this.name = name;
    afterReady("BrowserWindow");
    assert(webPreferences.sandbox && webPreferences.contextIsolation && !webPreferences.nodeIntegration);
    this.#preload = webPreferences.preload;
    windows.add(this);
  }

  static getAllWindows = () => [...windows];
  static fromWebContents = (contents) => [...windows].find(({ webContents }) => webContents === contents) ?? null;

  isMinimized = () => false;
  show = () => this.emit("focus");

  loadURL(url) {
    const { privileges, handler } = schemes.get(new URL(url).protocol);
    assert(privileges.standard && privileges.secure && !privileges.bypassCSP);
    const onClosed = () => {
      windows.delete(this);
      this.emit("closed");
      if (windows.size === 0) app.emit("window-all-closed");
    };
    return this.webContents.load(url, { preload: this.#preload, handler, ipcMain, onClosed });
  }
}

export const utilityProcess = {
  fork(entry, args = [], { env }) {
    afterReady("utilityProcess.fork");
    assert(isAbsolute(entry));
    const child = fork(join(import.meta.dirname, "utility-child.mjs"), [entry, ...args], {
      env,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    desktop.hostPid = child.pid;
    const send = (packet) => child.send(packet, () => {});
    const ports = new TransferredPorts(send);
    const handle = Object.assign(new EventEmitter(), {
      pid: child.pid,
      stdout: child.stdout,
      stderr: child.stderr,
      kill: () => child.kill(),
      postMessage: (message, transfer = []) => send({ message, portIds: transfer.map((port) => ports.add(port)) }),
    });
    // The parent gets the bare value, unlike the child.
    child.on("message", (packet) => (packet.id ? ports.receive(packet) : handle.emit("message", packet.message)));
    child.on("exit", (code) => {
      ports.closeAll();
      handle.emit("exit", code);
    });
    return handle;
  },
};

// A BrowserWindow is a page in a real Chromium. Chromium has no custom schemes, so the app's protocol
// handler is served on loopback, and URLs are translated both ways.
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { TransferredPorts } from "./ports.mjs";

/** Runs in the page before its scripts: the renderer's half of `electron`, then the preload. */
function inRenderer(preload) {
  const listeners = new Map();
  const ports = new Map();
  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => Object.defineProperty(window, name, { value: Object.freeze(api) }),
    },
    webUtils: { getPathForFile: (file) => (file.name.startsWith("on disk") ? `/dropped/${file.name}` : "") },
    ipcRenderer: {
      send: (channel, ...args) => void window.toMain({ channel, args }),
      invoke: (channel, ...args) => window.toMain({ channel, args, invoked: true }),
      on: (channel, listener) => listeners.set(channel, listener),
    },
  };
  function openPort(id) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => window.toMain({ id, data });
    ports.set(id, { ours: port1, pages: port2 });
    return port2;
  }
  // A transferred port is a new object, so the one that the page holds is picked up as it arrives.
  let arriving = [];
  window.addEventListener("message", (event) => {
    for (const port of event.ports) ports.get(arriving.shift()).pages = port;
  });
  window.fromMain = ({ channel, message, portIds, id, data, close }) => {
    if (channel) {
      arriving = [...arriving, ...portIds];
      listeners.get(channel)?.({ ports: portIds.map(openPort) }, message);
    } else if (close) ports.get(id)?.pages.dispatchEvent(new Event("close"));
    else ports.get(id)?.ours.postMessage(data);
  };
  preload((name) => {
    if (name !== "electron") throw new Error(`A sandboxed preload cannot require ${name}`);
    return electron;
  });
}

async function serveProtocol(appOrigin, handler) {
  const server = createServer(async (request, response) => {
    const answer = await handler(new Request(appOrigin + request.url));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

let browser;

export class WebContents extends EventEmitter {
  #page;
  #origin;
  #toApp;
  #ports = new TransferredPorts((packet) => this.#toPage(packet));

  #toPage(packet) {
    this.#page.evaluate((sent) => window.fromMain(sent), packet).catch(() => {});
  }

  postMessage(channel, message, transfer = []) {
    const portIds = transfer.map((port) => this.#ports.add(port));
    this.#toPage({ channel, message, portIds });
  }

  send(channel, message) {
    this.postMessage(channel, message);
  }

  getURL() {
    return this.#toApp(this.#page.url());
  }

  setWindowOpenHandler() {}

  async load(url, { preload, handler, ipcMain, onClosed }) {
    const { protocol, host } = new URL(url);
    const appOrigin = `${protocol}//${host}`;
    this.#origin ??= await serveProtocol(appOrigin, handler);
    this.#toApp = (address) => address.replace(this.#origin, appOrigin);
    this.#page ??= await this.#newPage(preload, ipcMain, onClosed);
    await this.#page.goto(url.replace(appOrigin, this.#origin));
  }

  async #newPage(preload, ipcMain, onClosed) {
    browser ??= chromium.connectOverCDP(process.env.STAND_IN_CHROMIUM);
    const page = await (await browser).contexts()[0].newPage();
    await page.exposeBinding("toMain", ({ frame }, packet) => {
      const event = { sender: this, senderFrame: { url: this.#toApp(frame.url()) } };
      if (packet.invoked) return ipcMain.invoke(packet.channel, event, ...packet.args);
      if (packet.channel) ipcMain.emit(packet.channel, event, ...packet.args);
      else this.#ports.receive(packet);
    });
    await page.addInitScript(`(${inRenderer})((require) => {\n${readFileSync(preload, "utf8")}\n})`);
    return page
      .on("request", (request) => request.isNavigationRequest() && this.#ports.closeAll())
      .on("close", onClosed);
  }
}

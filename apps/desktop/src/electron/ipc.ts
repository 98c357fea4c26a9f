import { BrowserWindow, dialog, ipcMain, Menu, MessageChannelMain } from "electron";
import { type ConnectOptions, PORT_CHANNEL, REQUEST_CHANNEL, type ShellRequests } from "../shared/electron-bridge.ts";
import type { HostProcess } from "./host-process.ts";
import type { Log } from "./log.ts";
import { isOurPage } from "./policies/page-protocol.ts";
import type { Presence } from "./presence.ts";
import { bringForward, type Windows } from "./windows.ts";

/** Both channels that a page can use. Each answers only our own page. */
export function answerPages(host: HostProcess, windows: Windows, presence: Presence, log: Log): void {
  ipcMain.on(PORT_CHANNEL, ({ sender, senderFrame }, options?: ConnectOptions) => {
    if (!isOurPage(senderFrame?.url)) return;
    const { port1, port2 } = new MessageChannelMain();
    const machine = String(options?.machine ?? "");
    sender.postMessage(PORT_CHANNEL, machine, [port2]);
    void host.connect(port1, { demo: options?.demo === true, machine });
  });

  const requestsOf = (window: BrowserWindow): ShellRequests => ({
    report: (state) => window === windows.front && presence.showPage(state),
    async pickFolder(defaultPath) {
      const properties = ["openDirectory" as const, "createDirectory" as const];
      return (await dialog.showOpenDialog(window, { defaultPath, properties })).filePaths[0];
    },
    newWindow: (session) => windows.open({ session }),
    showWindow: () => bringForward(window),
    showMenu: () => Menu.getApplicationMenu()?.popup({ window }),
    logTail: log.tail,
  });

  ipcMain.handle(REQUEST_CHANNEL, ({ sender, senderFrame }, name: keyof ShellRequests, argument: unknown) => {
    const window = BrowserWindow.fromWebContents(sender);
    const requests = window && isOurPage(senderFrame?.url) ? requestsOf(window) : undefined;
    if (!requests || !Object.hasOwn(requests, name)) throw new Error("Refused.");
    return requests[name](argument as never);
  });
}

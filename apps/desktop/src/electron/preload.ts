import { contextBridge, ipcRenderer } from "electron";
import { BRIDGE_NAME, type Bridge, PORT_CHANNEL, portTag } from "../shared/electron-bridge.ts";

const bridge: Bridge = { requestPort: (options) => ipcRenderer.send(PORT_CHANNEL, options) };
contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);

// contextBridge cannot carry a port, but a window message can.
ipcRenderer.on(PORT_CHANNEL, ({ ports }, machine: string) => window.postMessage(portTag(machine), "*", ports));

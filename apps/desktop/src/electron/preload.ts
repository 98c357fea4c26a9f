import { contextBridge, ipcRenderer } from "electron";
import { BRIDGE_NAME, type Bridge, PORT_CHANNEL } from "../shared/electron-bridge.ts";

const bridge: Bridge = { requestPort: ({ demo }) => ipcRenderer.send(PORT_CHANNEL, { demo }) };
contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);

// contextBridge cannot carry a port, but a window message can.
ipcRenderer.on(PORT_CHANNEL, ({ ports }) => window.postMessage(PORT_CHANNEL, "*", ports));

import { contextBridge, ipcRenderer, webUtils } from "electron";
import {
  BRIDGE_NAME,
  type Bridge,
  ORDER_CHANNEL,
  PORT_CHANNEL,
  portTag,
  REQUEST_CHANNEL,
} from "../shared/electron-bridge.ts";

const bridge: Bridge = {
  requestPort: (options) => ipcRenderer.send(PORT_CHANNEL, options),
  request: (name, argument) => ipcRenderer.invoke(REQUEST_CHANNEL, name, argument),
  onOrder: (listener) => void ipcRenderer.on(ORDER_CHANNEL, (_event, order) => listener(order)),
  pathOf: (file) => webUtils.getPathForFile(file as File),
};
contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);

// contextBridge cannot carry a port, but a window message can.
ipcRenderer.on(PORT_CHANNEL, ({ ports }, machine: string) => window.postMessage(portTag(machine), "*", ports));

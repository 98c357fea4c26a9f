// The entry point of the utility process.
import type { Port } from "@pi-workbench/agent-host/protocol";
import type { MessagePortMain } from "electron";
import { Backend } from "../backend/backend.ts";
import type { ToHost } from "../shared/electron-bridge.ts";

function fromMessagePortMain(port: MessagePortMain): Port {
  return {
    send: (text) => port.postMessage(text),
    listen(listener) {
      port.on("message", ({ data }) => listener.message(String(data))).on("close", () => listener.close());
      port.start();
    },
    close: () => port.close(),
  };
}

const backend = new Backend({ demo: process.argv.includes("--demo") });

async function quit(): Promise<void> {
  await backend.close();
  process.exit();
}

process.on("SIGINT", quit).on("SIGTERM", quit);
process.parentPort.on("message", async ({ data, ports: [port] }) => {
  const message: ToHost = data;
  if (message.type === "quit") await quit();
  else if (port) (await backend.prepare(message))(fromMessagePortMain(port));
});

// The entry point of the utility process.
import type { Port } from "@pi-workbench/agent-host/protocol";
import type { MessagePortMain } from "electron";
import { Backend } from "../backend/backend.ts";
import type { ConnectOptions, ToHost } from "../shared/electron-bridge.ts";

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

const backend = new Backend({ demo: false });

/** An unhandled rejection only warns here, and would leave the window waiting. A closed port makes it ask again. */
async function connect(port: MessagePortMain, options: ConnectOptions): Promise<void> {
  try {
    (await backend.prepare(options))(fromMessagePortMain(port));
  } catch (error) {
    console.error(error);
    port.close();
  }
}

async function quit(): Promise<void> {
  await backend.close();
  process.exit();
}

process.on("SIGINT", quit).on("SIGTERM", quit);
process.parentPort.on("message", async ({ data, ports: [port] }) => {
  const message: ToHost = data;
  if (message.type === "quit") await quit();
  else if (port) await connect(port, message);
});

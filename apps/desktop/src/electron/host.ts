// The entry point of the utility process.
import { Client } from "@pi-workbench/agent-host/client";
import { fromMessagePort, type Port } from "@pi-workbench/agent-host/protocol";
import type { MessagePortMain } from "electron";
import { Backend } from "../backend/backend.ts";
import { appTable } from "../shared/app-table.ts";
import type { ConnectOptions, FromHost, ToHost } from "../shared/electron-bridge.ts";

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

async function ownPort(): Promise<Port> {
  const attach = await backend.prepare({ demo: false });
  const { port1, port2 } = new MessageChannel();
  attach(fromMessagePort(port1));
  return fromMessagePort(port2);
}

const tellMain = (message: FromHost): void => process.parentPort.postMessage(message);

// As a client, because the host may be another process.
new Client(appTable, ownPort).subscribe(
  "app.activity",
  {},
  { next: (activity) => tellMain({ type: "activity", activity }) },
);

process.on("SIGINT", quit).on("SIGTERM", quit);
process.parentPort.on("message", async ({ data, ports: [port] }) => {
  const message: ToHost = data;
  if (message.type === "quit") await quit();
  else if (message.type === "isBusy") tellMain({ type: "isBusy", isBusy: await backend.isBusy() });
  else if (port) await connect(port, message);
});

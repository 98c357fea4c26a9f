import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Client } from "@pi-workbench/agent-host/client";
import { Backend } from "../backend/backend.ts";
import { linePort } from "../host-socket/line-port.ts";
import { connectToHost } from "../host-socket/socket.ts";
import { startWebServer, type WebServer } from "../web/server.ts";
import { quit } from "./quit.ts";

export interface WebOptions {
  folder?: string;
  port?: number;
  open: boolean;
  demo?: boolean;
}

/** The same from run to run, because a browser keeps its storage by origin. */
const USUAL_PORT = 31415;
/** The host runs all day and mostly waits. With V8's defaults, reading one large session doubles its memory for good. */
const SMALL_HEAP = "--semi-space-growth-factor=1 --optimize-for-size";
const PAGE_FIRST_MS = 200;

async function listen(backend: Backend, pageFolder: string, port: number | undefined): Promise<WebServer> {
  try {
    return await startWebServer(backend, pageFolder, port ?? USUAL_PORT);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port === undefined) return startWebServer(backend, pageFolder, 0);
    throw new Error(`Port ${port} is already in use. Choose another with --port, or use --port 0 for any free one.`);
  }
}

async function linkOfRunningHost(): Promise<string | null> {
  const socket = await connectToHost();
  if (!socket) return null;
  const { appTable } = await import("../shared/app-table.ts");
  const client = new Client(appTable, linePort(socket, socket));
  return client
    .call("app.webLink", {})
    .catch(() => null)
    .finally(() => client.close());
}

async function serve(pageFolder: string, port: number | undefined, demo: boolean): Promise<string> {
  const backend = new Backend({ demo });
  const { url, scriptSent, close } = await listen(backend, pageFolder, port);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      close();
      void quit(backend, signal);
    });
  }
  backend.webLink = url.href;
  if (!demo) await backend.becomeHost();
  // Loading the host blocks this thread. A browser that is already asking gets its script first, and runs it meanwhile.
  void Promise.race([scriptSent, pause(PAGE_FIRST_MS)]).then(() => {
    setFlagsFromString(SMALL_HEAP);
    return backend.preload();
  });
  return url.href;
}

export async function runWeb(pageFolder: string, { folder, port, open, demo = false }: WebOptions): Promise<void> {
  const running = port === undefined && !demo ? await linkOfRunningHost() : null;
  const url = new URL(running ?? (await serve(pageFolder, port, demo)));
  if (folder) url.searchParams.set("folder", folder);
  console.log(url.href);
  if (running) console.error("Pi Workbench is already running. That is its link.");
  // Where there is no browser to open, the printed link is all that is needed.
  if (open)
    await (await import("open")).default(url.href).then(
      (opener) => opener.on("error", () => {}),
      () => {},
    );
}

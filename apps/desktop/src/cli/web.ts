import { setFlagsFromString } from "node:v8";
import { Backend } from "../backend/backend.ts";
import { startWebServer, type WebServer } from "../web/server.ts";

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

async function listen(backend: Backend, pageFolder: string, port: number | undefined): Promise<WebServer> {
  try {
    return await startWebServer(backend, pageFolder, port ?? USUAL_PORT);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port === undefined) return startWebServer(backend, pageFolder, 0);
    throw new Error(`Port ${port} is already in use. Choose another with --port, or use --port 0 for any free one.`);
  }
}

export async function runWeb(pageFolder: string, { folder, port, open, demo = false }: WebOptions): Promise<void> {
  const backend = new Backend({ demo });
  const { url, close } = await listen(backend, pageFolder, port);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, async () => {
      close();
      await backend.close();
      process.exit();
    });
  }
  if (folder) url.searchParams.set("folder", folder);
  console.log(url.href);
  backend.preload();
  setFlagsFromString(SMALL_HEAP);
  // Where there is no browser to open, the printed link is all that is needed.
  if (open)
    await (await import("open")).default(url.href).then(
      (opener) => opener.on("error", () => {}),
      () => {},
    );
}

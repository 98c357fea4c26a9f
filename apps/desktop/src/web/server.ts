import { once } from "node:events";
import { createServer, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import { fromWebSocket, MAX_MESSAGE_BYTES } from "@pi-workbench/agent-host/protocol";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Backend } from "../backend/backend.ts";
import { PAGE_HEADERS } from "../backend/page-headers.ts";
import { Access, queryOf } from "./access.ts";

export interface WebServer {
  /** With the token. */
  url: URL;
  /** Resolves when a page has been sent its code. */
  scriptSent: Promise<void>;
  close(): void;
}

export async function startWebServer(backend: Backend, pageFolder: string, requestedPort: number): Promise<WebServer> {
  const server = createServer();
  await once(server.listen(requestedPort, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const access = new Access(port);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const serveFile = sirv(pageFolder, {
    setHeaders: (response, path) =>
      response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-store"),
  });

  const scriptSent = Promise.withResolvers<void>();
  server.on("request", (request, response) => {
    if (request.url?.startsWith("/assets/start-") && request.url.endsWith(".js"))
      response.once("finish", scriptSent.resolve);
    // sirv leaves a failed read unhandled, and a file that an update has removed would end the host.
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    const refusal = access.refusePage(request);
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    if (refusal) response.writeHead(refusal.status, { "Content-Type": "text/plain" }).end(refusal.reason);
    else
      serveFile(request, response.setHeader("Set-Cookie", `${access.pageCookie}; HttpOnly; SameSite=Strict; Path=/`));
  });

  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => {});
    const refuse = (status: number): void =>
      void socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    const refusal = access.refuseSocket(request);
    if (refusal) return refuse(refusal.status);
    try {
      const query = queryOf(request);
      const attach = await backend.prepare({ demo: query.has("demo"), machine: query.get("machine") ?? undefined });
      sockets.handleUpgrade(request, socket, head, (webSocket) => attach(fromWebSocket(webSocket)));
    } catch (error) {
      console.error(error);
      refuse(500);
    }
  });

  return {
    url: new URL(`http://127.0.0.1:${port}/?token=${access.token}`),
    scriptSent: scriptSent.promise,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}

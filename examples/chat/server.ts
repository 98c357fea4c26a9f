// node chat/server.ts, then open the link that it prints.
import { createHost } from "@pi-workbench/agent-host";
import { connect, fromMessagePort, fromWebSocket } from "@pi-workbench/agent-host/client";
import { createServer } from "vite";
import { WebSocketServer } from "ws";

const host = await createHost({ engine: { projectTrust: false } });
const { port1, port2 } = new MessageChannel();
host.attach(fromMessagePort(port1));
const { id } = await connect(fromMessagePort(port2)).call("session.create", { cwd: process.cwd() });

// Whoever reaches the host can run commands, and any web page can open a socket to localhost. Hence the token.
const query = `?session=${id}&token=${crypto.randomUUID()}`;
const sockets = new WebSocketServer({ noServer: true });
const vite = await createServer({
  root: import.meta.dirname,
  logLevel: "warn",
  server: { host: "127.0.0.1", port: 0 },
});
vite.httpServer?.on("upgrade", (request, socket, head) => {
  if (!request.url?.startsWith("/host")) return;
  if (request.url !== `/host${query}`) return socket.destroy();
  sockets.handleUpgrade(request, socket, head, (connection) => host.attach(fromWebSocket(connection)));
});
await vite.listen();
console.log(`${vite.resolvedUrls?.local[0]}${query}`);

process.once("SIGINT", () => host.close().then(() => process.exit()));

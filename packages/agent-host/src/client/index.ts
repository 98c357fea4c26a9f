import { type HostTable, hostTable } from "../protocol/host-table.ts";
import type { Port } from "../protocol/port.ts";
import { Client, type ClientOptions } from "./client.ts";

export { fromMessagePort, fromWebSocket } from "../protocol/port.ts";
export { Client, type ClientOptions, type ConnectionStatus, type Observer } from "./client.ts";

export type HostClient = Client<HostTable>;

/** Given a function that opens a port, the client reconnects by itself; given a port, it ends with it. */
export function connect(port: Port | (() => Port | Promise<Port>), options?: ClientOptions): HostClient {
  return new Client(hostTable, port, options);
}

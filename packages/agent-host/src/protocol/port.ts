export interface PortListener {
  message(text: string): void;
  close(): void;
}

/** A two-way, ordered channel of JSON texts. Sending on a closed port does nothing. */
export interface Port {
  send(text: string): void;
  /** Called once. */
  listen(listener: PortListener): void;
  close(): void;
}

interface Listenable {
  addEventListener(type: "message" | "close" | "open" | "error", listener: (event: object) => void): void;
  close(): void;
}

function forward(source: Listenable, listener: PortListener): void {
  source.addEventListener("message", (event) => listener.message(String(Reflect.get(event, "data"))));
  source.addEventListener("close", () => listener.close());
}

/** For a browser's or Node's `MessagePort`. */
export function fromMessagePort(port: Listenable & { postMessage(text: string): void; start(): void }): Port {
  return {
    send: (text) => port.postMessage(text),
    listen(listener) {
      forward(port, listener);
      port.start();
    },
    close: () => port.close(),
  };
}

const CONNECTING = 0;
const OPEN = 1;
/** A peer this far behind has stopped reading. It is cut off, and gets new snapshots if it comes back. */
export const MAX_UNSENT_BYTES = 128 * 1024 * 1024;

/** For a browser's `WebSocket` or the `ws` package's, open or still connecting. */
export function fromWebSocket(
  socket: Listenable & { send(text: string): void; readyState: number; bufferedAmount: number },
): Port {
  const early: string[] = [];
  socket.addEventListener("open", () => {
    for (const text of early.splice(0)) socket.send(text);
  });
  // `close` always follows, but `ws` throws an error that nobody listens for.
  socket.addEventListener("error", () => {});
  return {
    send(text) {
      if (socket.readyState === CONNECTING) early.push(text);
      else if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.close();
      else if (socket.readyState === OPEN) socket.send(text);
    },
    listen: (listener) => forward(socket, listener),
    close: () => socket.close(),
  };
}

import { EventEmitter } from "node:events";

/**
 * Electron's MessagePortMain: an EventEmitter without `onmessage`, silent until `start()`, whose events are
 * `{ data, ports }`, which emits `close` when the other end goes, and ignores posts after that.
 */
export class MessagePortMain extends EventEmitter {
  #send;
  #queue = [];
  #started = false;
  #closed = false;

  /** `send` carries `{ data }` or `{ close: true }` to the other end's `receive`. */
  constructor(send) {
    super();
    this.#send = send;
  }

  postMessage(data) {
    if (!this.#closed) this.#send({ data: structuredClone(data) });
  }

  start() {
    this.#started = true;
    for (const packet of this.#queue.splice(0)) this.receive(packet);
  }

  close() {
    if (!this.#closed) this.#send({ close: true });
    this.#closed = true;
  }

  receive(packet) {
    if (packet.close) this.#closed = true;
    if (!this.#started) this.#queue.push(packet);
    else
      setImmediate(() => (packet.close ? this.emit("close") : this.emit("message", { data: packet.data, ports: [] })));
  }
}

export class MessageChannelMain {
  port1 = new MessagePortMain((packet) => this.port2.receive(packet));
  port2 = new MessagePortMain((packet) => this.port1.receive(packet));
}

/** The ports that were transferred to one other process. Packets cross by `send` and come back by `receive`. */
export class TransferredPorts {
  #ports = new Map();
  #lastId = 0;
  #send;

  constructor(send) {
    this.#send = send;
  }

  add(port) {
    if (!(port instanceof MessagePortMain)) throw new TypeError("Only a MessagePortMain can be transferred");
    const id = ++this.#lastId;
    this.#ports.set(id, port);
    port.on("message", ({ data }) => this.#send({ id, data })).on("close", () => this.#send({ id, close: true }));
    port.start();
    return id;
  }

  receive({ id, data, close }) {
    if (close) this.#ports.get(id)?.close();
    else this.#ports.get(id)?.postMessage(data);
  }

  closeAll() {
    for (const port of this.#ports.values()) port.close();
    this.#ports.clear();
  }
}

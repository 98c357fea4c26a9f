// The inside of a utility process: `process.parentPort`, and unhandled rejections that only warn.

import { EventEmitter } from "node:events";
import { pathToFileURL } from "node:url";
import { MessagePortMain } from "./ports.mjs";

const send = process.send.bind(process);
const ports = new Map();
const early = [];

process.parentPort = new EventEmitter();
process.parentPort.postMessage = (message) => send({ message });
process.parentPort.once("newListener", () => setImmediate(() => early.splice(0).forEach(deliver)));

function deliver(event) {
  if (!process.parentPort.emit("message", event)) early.push(event);
}

process.on("message", (packet) => {
  if (!packet.portIds) return ports.get(packet.id).receive(packet);
  for (const id of packet.portIds) ports.set(id, new MessagePortMain((out) => send({ id, ...out })));
  deliver({ data: packet.message, ports: packet.portIds.map((id) => ports.get(id)) });
});
process.on("disconnect", () => process.exit());
process.on("unhandledRejection", (reason) => console.warn(reason));

process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);

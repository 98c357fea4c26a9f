// A host in a process of its own, for tests that kill it.
import { createHost } from "../dist/host/index.js";

const host = await createHost({ engine: { model: "scripted/scripted" } });
host.attach({
  send: (text) => process.send(text),
  listen: (listener) => process.on("message", listener.message),
  close() {},
});

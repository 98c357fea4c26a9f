import type { ChildProcess } from "node:child_process";
import type { Port } from "../protocol/port.ts";

/** Either end of a forked process's IPC channel. */
export function fromIpc(peer: ChildProcess | NodeJS.Process): Port {
  return {
    send(text) {
      // With a callback, a channel that closes mid-send reports there instead of throwing.
      if (peer.connected) (peer as ChildProcess).send(text, () => {});
    },
    listen(listener) {
      peer.on("message", (text: unknown) => typeof text === "string" && listener.message(text));
      if (peer.connected) peer.once("disconnect", () => listener.close());
      else queueMicrotask(() => listener.close());
    },
    close() {
      if (peer.connected) peer.disconnect?.();
    },
  };
}

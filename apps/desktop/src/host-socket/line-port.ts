import type { Readable, Writable } from "node:stream";
import { MAX_UNSENT_BYTES, type Port } from "@pi-workbench/agent-host/protocol";

const MESSAGE_START = '{"type":"';

/** Calls back with each line. One that grows past `maxLength` ends the stream. */
export function readLines(input: Readable, onLine: (line: string) => void, maxLength = Infinity): void {
  let unfinished = "";
  input.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
    if (unfinished.length > maxLength) input.destroy();
  });
}

/** One message to a line. What a login banner or a shell's start-up files print around them is skipped. */
export function linePort(input: Readable, output: Writable, maxLength?: number): Port {
  const close = (): void => void (output.destroy() && input.destroy());
  for (const stream of [input, output]) stream.on("error", () => {});
  return {
    send(text) {
      if (output.writableLength > MAX_UNSENT_BYTES) close();
      else output.write(`${text.replaceAll("\n", " ")}\n`);
    },
    listen(listener) {
      const receive = (line: string): void => {
        const start = line.indexOf(MESSAGE_START);
        try {
          if (start >= 0) listener.message(line.slice(start));
        } catch {
          // Noise has landed inside a message. A new connection takes new snapshots.
          close();
        }
      };
      readLines(input, receive, maxLength);
      input.on("close", () => listener.close());
    },
    close,
  };
}

export function joinPorts(one: Port, other: Port): void {
  one.listen({ message: (text) => other.send(text), close: () => other.close() });
  other.listen({ message: (text) => one.send(text), close: () => one.close() });
}

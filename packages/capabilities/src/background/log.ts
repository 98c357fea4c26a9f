import { clean } from "../frame/text.ts";
import type { LogTail } from "../types/processes.ts";

const LOG_BYTES = 1024 * 1024;

/** As a terminal would leave it: a progress bar that redraws its line keeps only its last state. */
const plain = (text: string): string => clean(text.includes("\r") ? text.split("\n").map(lastDrawn).join("\n") : text);
const lastDrawn = (line: string): string => line.split("\r").map(clean).findLast(Boolean) ?? "";

/** The last megabyte of a stream. Nothing is decoded until it is read. */
export class Log {
  readonly #ring = Buffer.allocUnsafeSlow(LOG_BYTES);
  /** Of all that was ever printed. */
  bytes = 0;

  append(chunk: Buffer): void {
    for (let copied = 0; copied < chunk.length; )
      copied += chunk.copy(this.#ring, (this.bytes + copied) % LOG_BYTES, copied);
    this.bytes += chunk.length;
  }

  /** From the start of a line, unless one line is longer than `maxBytes`. */
  tail(maxBytes = LOG_BYTES): LogTail {
    const length = Math.min(maxBytes, this.bytes, LOG_BYTES);
    const end = this.bytes % LOG_BYTES;
    const wrapped = this.#ring.subarray(LOG_BYTES - Math.max(0, length - end));
    const text = Buffer.concat([wrapped, this.#ring.subarray(Math.max(0, end - length), end)]).toString();
    const cut = length < this.bytes;
    const start = cut ? text.slice(0, 1024).trimEnd().indexOf("\n") + 1 : 0;
    return { text: plain(text.slice(start)), cut };
  }
}

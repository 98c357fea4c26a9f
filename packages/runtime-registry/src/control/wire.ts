// A process's control socket carries JSON lines: requests one way, replies and stream events the other.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmdirSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { attempt } from "../paths.ts";
import type { StreamEvent } from "../types/index.ts";

export interface Address {
  socket: string;
  /** Anyone can open a named pipe on Windows, but only this user can read the record that holds this. */
  token: string;
}

export interface Requests {
  /** Starts the stream, with the reply so far. */
  follow: Record<string, never>;
  /** Steers a run in progress. Answered once the prompt is in the session. */
  prompt: { text: string; images?: { path: string; mimeType: string }[] };
  stop: Record<string, never>;
  annotate: { name: string } | { entryId: string; label: string };
  /** Answered when the turn has ended, with the text typed and not sent. The claim is freed next. */
  leave: { stop: boolean };
}

export interface Request {
  id: number;
  token: string;
  sessionPath: string;
  method: keyof Requests;
  params: never;
}

export type Reply = { id: number; result?: string; error?: string } | { event: StreamEvent };

const MAX_LINE_LENGTH = 64 * 1024 * 1024;

/** In a private folder of its own, since a socket's path can have about 100 bytes and the agent folder's may be longer. */
export function newAddress(): Address {
  const socket =
    process.platform === "win32"
      ? `\\\\.\\pipe\\pi-runtime-${randomUUID()}`
      : join(mkdtempSync(join(process.env.XDG_RUNTIME_DIR || tmpdir(), "pi-runtime-")), "control.sock");
  return { socket, token: randomUUID() };
}

export function removeSocket({ socket }: Address): void {
  if (!/\/pi-runtime-\w{6}\/control\.sock$/.test(socket)) return;
  attempt(() => {
    rmSync(socket, { force: true });
    rmdirSync(dirname(socket));
  });
}

export function send(socket: Socket, message: Request | Reply): void {
  if (socket.writableLength > MAX_LINE_LENGTH) socket.destroy();
  else if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
}

/** Splits at LF alone: readline also splits at Unicode's separators, which JSON leaves unescaped. */
export function receive<Message>(socket: Socket, onMessage: (message: Message) => void): void {
  let partial = "";
  socket.on("error", () => {});
  socket.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    if (partial.length > MAX_LINE_LENGTH) socket.destroy();
    for (const line of lines) {
      const message: unknown = attempt(() => JSON.parse(line));
      if (message && typeof message === "object") onMessage(message as Message);
      else socket.destroy();
    }
  });
}

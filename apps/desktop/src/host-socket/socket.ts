// One host serves an agent folder. Later launches, and other machines, reach it through this socket.
import { hash } from "node:crypto";
import { once } from "node:events";
import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { MAX_MESSAGE_BYTES, type Port, PROTOCOL_VERSION } from "@pi-workbench/agent-host/protocol";
import { type Claim, canonicalPath, claimSession } from "@pi-workbench/runtime-registry";
import { SessionLocations } from "@pi-workbench/session-store";
import { linePort } from "./line-port.ts";

const GREETING_LENGTH = 32;
const WAIT = { limitMs: 20_000, stepMs: 20 };
/** Cleaners of /tmp go by age. */
const TOUCH_EVERY_MS = 3_600_000;

/** Not under the agent folder, whose path can be longer than a socket's may be, or be shared with other machines. */
export function socketAddress(): string {
  const name = `${hash("sha256", canonicalPath(new SessionLocations().agentDir)).slice(0, 24)}-v${PROTOCOL_VERSION}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\pi-workbench-host-${name}`;
  const folder = `/tmp/pi-workbench-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(folder);
  if (uid !== process.getuid?.() || mode & 0o077)
    throw new Error(`${folder} must be a folder that only you can open. Remove it, and try again.`);
  return join(folder, `${name}.sock`);
}

/** Messages follow a greeting of a fixed length: the id of the machine that is to answer them, or blanks for this one. */
export async function connectToHost(machine = ""): Promise<Socket | undefined> {
  const socket = connect(socketAddress());
  socket.write(machine.slice(0, GREETING_LENGTH).padEnd(GREETING_LENGTH), "latin1");
  return once(socket, "connect").then(
    () => socket,
    () => undefined,
  );
}

async function readGreeting(socket: Socket): Promise<string> {
  for (;;) {
    const greeting: Buffer | null = socket.read(GREETING_LENGTH);
    if (greeting) return greeting.toString("latin1").trim();
    await once(socket, "readable");
  }
}

/** For the moments in which a host is starting or ending. */
export async function whenSettled<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (const deadline = Date.now() + WAIT.limitMs; Date.now() < deadline; await pause(WAIT.stepMs)) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new Error(`The host does not answer at ${socketAddress()}.`);
}

export interface Listening extends Claim {
  /** Turns everyone away. The claim holds until it is released. */
  close(): void;
}

/** Resolves to `undefined` if another process is the host. */
export async function listenAsHost(
  prepare: (machine: string) => Promise<(port: Port) => void>,
): Promise<Listening | undefined> {
  const address = socketAddress();
  const claim = await claimSession(address);
  if (!claim) return undefined;
  if (process.platform !== "win32") rmSync(address, { force: true });
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    const port = linePort(socket, socket, MAX_MESSAGE_BYTES);
    sockets.add(socket.on("close", () => sockets.delete(socket)));
    readGreeting(socket)
      .then(prepare)
      .then(
        (attach) => socket.destroyed || attach(port),
        () => port.close(),
      );
  });
  await once(server.listen(address), "listening");
  const touch = setInterval(() => utimes(address, new Date(), new Date()).catch(() => {}), TOUCH_EVERY_MS).unref();
  return {
    release: () => claim.release(),
    close() {
      clearInterval(touch);
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

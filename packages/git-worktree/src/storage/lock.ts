// The kernel takes these locks back when their process dies, so there is never a stale one to break.
import { once } from "node:events";
import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { GitError } from "../errors.ts";
import { digestOf } from "./digest.ts";

type Release = () => Promise<unknown>;

/** From macOS's fcntl.h. */
const O_EXLOCK = 0x20;
const PATIENCE_MS = 10 * 60_000;

async function take(name: string): Promise<Release> {
  if (process.platform === "darwin") {
    const flags = constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | O_EXLOCK;
    const file = await open(join(tmpdir(), `${name}.lock`), flags, 0o600);
    return () => file.close();
  }
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`), "listening");
  return () => once(server.close(), "close");
}

export function tryLock(key: string): Promise<Release | undefined> {
  return take(`pi-workbench-git-${digestOf(key)}`).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" || error.code === "EAGAIN") return undefined;
    throw error;
  });
}

export async function withLock<T>(key: string, work: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const release = await tryLock(key);
    if (release) return work().finally(release);
    await delay(10);
  }
  throw new GitError("timeout", `Another process is still working on ${key}.`);
}

// A claim is something the kernel takes back when its process dies, so there is never a stale one to clear.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { canonical } from "./paths.ts";

export interface Claim {
  release(): Promise<void>;
}

export interface ClaimOptions {
  /** How long to wait for a holder to let go. */
  waitMs?: number;
}

const RETRY_MS = 20;
/** From macOS's fcntl.h. Node passes the flag on but does not name it. */
const O_EXLOCK = 0x20;

async function bindName(address: string): Promise<Claim> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return { release: () => new Promise((done) => server.close(() => done())) };
}

async function lockFile(path: string): Promise<Claim> {
  const file = await open(path, constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | O_EXLOCK, 0o600);
  return { release: () => file.close() };
}

async function claimName(name: string): Promise<Claim | undefined> {
  try {
    if (process.platform === "linux") return await bindName(`\0${name}`);
    if (process.platform === "win32") return await bindName(`\\\\.\\pipe\\${name}`);
    // Not the temporary folder, which a shell can change for one process and not for another.
    return await lockFile(join(userInfo().homedir, "Library", "Caches", `${name}.lock`));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" || code === "EAGAIN") return undefined;
    throw error;
  }
}

/** Makes this process the one writer of a session. Resolves to `undefined` if the session is already claimed. */
export async function claimSession(sessionPath: string, { waitMs = 0 }: ClaimOptions = {}): Promise<Claim | undefined> {
  const name = `pi-workbench-${createHash("sha256").update(canonical(sessionPath)).digest("hex").slice(0, 40)}`;
  // The kernel frees a claim as its process ends, and announces that to nobody.
  for (const deadline = Date.now() + waitMs; ; await pause(RETRY_MS)) {
    const claim = await claimName(name);
    if (claim || Date.now() >= deadline) return claim;
  }
}

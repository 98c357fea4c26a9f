import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { appFolder, SUPERSEDED } from "../backend/app-folder.ts";
import { loginEnvironment } from "../electron/login-environment.ts";
import { connectToHost, whenSettled } from "../host-socket/socket.ts";
import { quit } from "./quit.ts";

export interface HostOptions {
  stdio?: boolean;
  /** In seconds. */
  idle: number;
}

/** In a session of its own, so that it outlives the ssh connection. That gives a command no login environment. */
async function startDetached({ idle }: HostOptions): Promise<void> {
  const env = await loginEnvironment(process.env);
  const args = [process.argv[1] ?? "", "host", "--idle", String(idle)];
  spawn(process.execPath, args, { env, cwd: homedir(), detached: true, stdio: "ignore" }).unref();
}

async function relay(options: HostOptions): Promise<void> {
  const running = await connectToHost();
  if (!running) await startDetached(options);
  const socket: Socket = running ?? (await whenSettled<Socket>(connectToHost));
  process.stdin.pipe(socket).pipe(process.stdout);
  await once(socket, "close");
  process.stdin.destroy();
}

async function serveUntilIdle({ idle }: HostOptions): Promise<void> {
  const backend = new (await import("../backend/backend.ts")).Backend({ demo: false });
  // A host that is ending holds its claim, but no longer answers.
  const isHost = await whenSettled(
    async () => (await backend.becomeHost()) || ((await connectToHost())?.destroy() && false),
  );
  if (!isHost) throw new Error("A host is already running for this agent folder.");
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => quit(backend, signal));
  let neededAt = Date.now();
  setInterval(async () => {
    // Its clients come back by themselves, to the newer build.
    const givesWay = existsSync(join(appFolder, SUPERSEDED));
    if ((!givesWay && (await backend.hasClients())) || (await backend.isBusy())) neededAt = Date.now();
    else if (givesWay || Date.now() - neededAt >= idle * 1000) await quit(backend);
  }, idle * 100);
}

export const host = (options: HostOptions): Promise<void> => (options.stdio ? relay(options) : serveUntilIdle(options));

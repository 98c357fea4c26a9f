import { once } from "node:events";
import { chmodSync, existsSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { hostname } from "node:os";
import { attempt, samePath } from "../paths.ts";
import { readStat } from "../processes/linux.ts";
import { type RuntimeRecord, recordPath, writeRecord } from "../records/record.ts";
import type { StreamEvent } from "../types/index.ts";
import { newAddress, type Request, type Requests, receive, removeSocket, send } from "./wire.ts";

type Answer = string | undefined;

/** `signal` aborts when the asker goes away. */
export type Controls = {
  [Method in Exclude<keyof Requests, "follow">]?: (
    params: Requests[Method],
    signal: AbortSignal,
  ) => Answer | Promise<Answer> | void | Promise<void>;
} & { snapshot?(): StreamEvent[] };

type Changes = Pick<RuntimeRecord, "activity" | "waitingFor" | "blocked"> &
  Partial<Pick<RuntimeRecord, "panePid" | "tty">>;

export type Registration = Changes &
  Pick<RuntimeRecord, "sessionPath" | "sessionId" | "cwd" | "writer" | "tmuxSocket" | "parentId">;

/** This process's record and control socket. */
export interface Presence {
  update(changes: Changes): void;
  publish(event: StreamEvent): void;
  close(): void;
}

export async function register(agentDir: string, fields: Registration, controls: Controls = {}): Promise<Presence> {
  const control = newAddress();
  const self = readStat(process.pid);
  const connections = new Set<Socket>();
  const followers = new Set<Socket>();
  let closed = false;
  let record: RuntimeRecord = {
    type: "pi_runtime",
    pid: process.pid,
    panePid: null,
    startedAt: Date.now(),
    tty: self?.tty?.replace("/dev/", "") ?? null,
    hostname: hostname(),
    startTicks: self?.startTicks,
    saved: existsSync(fields.sessionPath),
    activity: "idle",
    control,
    ...fields,
  };

  async function answer(socket: Socket, request: Request, signal: AbortSignal): Promise<Answer> {
    const { method, params, sessionPath } = request;
    if (!samePath(sessionPath, record.sessionPath)) throw new Error("That pi has moved to another session.");
    if (method === "follow") {
      followers.add(socket);
      for (const event of controls.snapshot?.() ?? []) send(socket, { event });
      return undefined;
    }
    const handler = Object.hasOwn(controls, method) ? controls[method] : undefined;
    if (!handler || record.blocked) throw new Error(`That process does not take "${method}" now.`);
    return (await handler(params, signal)) ?? undefined;
  }

  const server = createServer((socket) => {
    const gone = new AbortController();
    connections.add(socket.unref());
    socket.on("close", () => {
      connections.delete(socket);
      followers.delete(socket);
      gone.abort();
    });
    receive<Request>(socket, (request) => {
      if (request.token !== control.token) return void socket.destroy();
      answer(socket, request, gone.signal).then(
        (result) => send(socket, { id: request.id, result }),
        (error: Error) => send(socket, { id: request.id, error: error.message }),
      );
    });
  }).unref();

  function close(): void {
    if (closed) return;
    closed = true;
    process.off("exit", close);
    attempt(() => rmSync(recordPath(agentDir, process.pid)));
    server.close();
    removeSocket(control);
    for (const socket of connections) socket.end();
  }

  process.on("exit", close);
  try {
    await once(server.listen(control.socket), "listening");
    if (process.platform !== "win32") chmodSync(control.socket, 0o600);
    writeRecord(agentDir, record);
  } catch (error) {
    close();
    throw error;
  }

  return {
    update(changes) {
      const next = { ...record, ...changes, saved: record.saved || existsSync(record.sessionPath) };
      if (closed || JSON.stringify(next) === JSON.stringify(record)) return;
      record = next;
      // A full disk must not fail the run that is being reported.
      attempt(() => writeRecord(agentDir, record));
    },
    publish(event) {
      for (const socket of followers) send(socket, { event });
    },
    close,
  };
}

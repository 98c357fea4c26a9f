import { statSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { heldBy, RegistryError } from "../errors.ts";
import { attempt } from "../paths.ts";
import { readRecord } from "../records/record.ts";
import type { LiveSession, StreamEvent } from "../types/index.ts";
import { type Address, type Reply, type Requests, receive, send } from "./wire.ts";

/** A line to one process, for as long as it stays in one session. */
export class Connection {
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #token: string;
  readonly #sessionPath: string;
  readonly #waiting = new Map<number, PromiseWithResolvers<string | undefined>>();
  #lastId = 0;
  #onEvent: (event: StreamEvent) => void = () => {};

  constructor({ socket, token }: Address, sessionPath: string) {
    this.#token = token;
    this.#sessionPath = sessionPath;
    this.#socket = connect(socket);
    this.closed = new Promise((done) => this.#socket.on("close", () => done()));
    receive<Reply>(this.#socket, (reply) => {
      if ("event" in reply) return this.#onEvent(reply.event);
      const call = this.#waiting.get(reply.id);
      if (reply.error === undefined) call?.resolve(reply.result);
      else call?.reject(new RegistryError("failed", reply.error));
      this.#waiting.delete(reply.id);
    });
    void this.closed.then(() => {
      for (const call of this.#waiting.values()) call.reject(left());
    });
  }

  call<Method extends keyof Requests>(method: Method, params: Requests[Method]): Promise<string | undefined> {
    if (this.#socket.destroyed) return Promise.reject(left());
    const id = ++this.#lastId;
    const call = Promise.withResolvers<string | undefined>();
    this.#waiting.set(id, call);
    send(this.#socket, { id, token: this.#token, sessionPath: this.#sessionPath, method, params: params as never });
    return call.promise;
  }

  async follow(onEvent: (event: StreamEvent) => void): Promise<void> {
    this.#onEvent = onEvent;
    await this.call("follow", {});
  }

  close(): void {
    this.#socket.destroy();
  }
}

const left = (): RegistryError => new RegistryError("disconnected", "That pi has left the session.");

const isOurs = ({ socket }: Address): boolean =>
  process.platform === "win32" || attempt(() => statSync(socket).uid) === process.getuid?.();

/** Only a process that has itself named the session can be reached, so nothing is ever sent on a guess. */
export function connectTo(agentDir: string, live: LiveSession): Connection {
  const reachable = live.source === "extension" || live.source === "engine";
  const address = reachable ? readRecord(agentDir, live.pid)?.control : undefined;
  if (reachable && !address) throw left();
  if (!address || !isOurs(address))
    throw heldBy(live, "It cannot be reached from here. Quit it first, or fork the session.");
  return new Connection(address, live.sessionPath);
}

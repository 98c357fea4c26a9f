import type { Client } from "@pi-workbench/agent-host/client";
import {
  Feed,
  type Handlers,
  type Port,
  ProtocolError,
  type Source,
  serve,
  type Table,
  type Topic,
} from "@pi-workbench/agent-host/protocol";
import { appTable } from "../../shared/app-table.ts";
import type { Online } from "./link.ts";
import type { OfflineCopy } from "./offline-copy.ts";

const READ_OFFLINE = new Set(["sessions", "session", "catalog", "session.outline", "session.history", "session.entry"]);
const KEEP_EVERY_MS = 30_000;

const table: Table = appTable;
const keyOf = (name: string, params: unknown): string => `${name} ${JSON.stringify(params)}`;
const offline = (): ProtocolError => new ProtocolError("disconnected", "That machine is offline.");

/** Serves a machine's rows to windows: from the machine while it is online, and otherwise from what it last said. */
export class StandIn {
  readonly #copy: OfflineCopy;
  readonly #ports = new Map<Port, AbortController>();
  #online: Online | undefined;

  constructor(copy: OfflineCopy) {
    this.#copy = copy;
  }

  /** Windows reconnect by themselves, take new snapshots and send again what was not acknowledged. */
  switchTo(online: Online | undefined): void {
    this.#online = online;
    for (const [port, leaving] of this.#ports) {
      leaving.abort();
      port.close();
    }
  }

  attach(port: Port): void {
    const online = this.#online;
    const leaving = new AbortController();
    const rows = Object.keys(table).map((name) => [
      name,
      (params: unknown, signal: AbortSignal) =>
        online
          ? this.#ask(online, name, params, AbortSignal.any([signal, leaving.signal]))
          : this.#recall(name, params),
    ]);
    const handlers: Handlers<Table> = {
      ...Object.fromEntries(rows),
      "app.info": () => online?.info ?? { home: "~", demo: null, offline: true },
      "offline.asOf": async ({ session }: { session?: string }) =>
        (await this.#copy.read(session ? keyOf("session", { session }) : keyOf("sessions", {})))?.time ?? null,
    };
    this.#ports.set(port, leaving);
    // The machine has already batched its deltas by frame.
    void serve(port, table, handlers, { frameMs: 0 }).then(() => this.#ports.delete(port));
  }

  async #ask(online: Online, name: string, params: unknown, signal: AbortSignal): Promise<unknown> {
    const client = online.client as Client<Table>;
    if (table[name]?.kind === "topic") return this.#follow(client, name, params, signal);
    const value = await client.call(name as never, params as never, signal).catch((error: unknown) => {
      throw this.#online === online ? error : offline();
    });
    if (READ_OFFLINE.has(name)) this.#copy.keep(keyOf(name, params), value);
    return value;
  }

  #follow(
    client: Client<Table>,
    name: string,
    params: unknown,
    signal: AbortSignal,
  ): Promise<Source<unknown, unknown>> {
    return new Promise((resolve, reject) => {
      let feed: Feed<unknown, unknown> | undefined;
      const next = (state: unknown, deltas: unknown[]): void => {
        for (const delta of deltas) feed?.emit(delta);
        if (feed) return;
        feed = new Feed(table[name] as Topic, state);
        resolve(feed);
        if (READ_OFFLINE.has(name)) this.#keepUntil(signal, keyOf(name, params), feed);
      };
      signal.addEventListener("abort", client.subscribe(name as never, params as never, { next, error: reject }));
    });
  }

  #keepUntil(signal: AbortSignal, key: string, feed: Feed<unknown, unknown>): void {
    let kept: unknown;
    const keep = (): void => {
      if (feed.state === kept) this.#copy.confirm(key);
      else this.#copy.keep(key, feed.state);
      kept = feed.state;
    };
    const timer = setInterval(keep, KEEP_EVERY_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      keep();
    });
  }

  async #recall(name: string, params: unknown): Promise<unknown> {
    const row = table[name];
    const copy = READ_OFFLINE.has(name) ? await this.#copy.read(keyOf(name, params)) : undefined;
    if (!copy) throw offline();
    return row?.kind === "topic" ? new Feed(row, copy.value) : copy.value;
  }
}

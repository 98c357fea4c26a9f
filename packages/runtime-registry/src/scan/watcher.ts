import { type FSWatcher, mkdirSync, watch } from "node:fs";
import { connectTo } from "../control/connection.ts";
import { attempt } from "../paths.ts";
import { runtimeFolder } from "../records/record.ts";
import type { LiveSession } from "../types/index.ts";

/** For what gives no sign: a client attaching to tmux, a lease, and a pi without the extension. */
const POLL_MS = process.platform === "win32" ? 15_000 : 3000;
/** A killed process closes its socket a moment before it is gone, and tmux notices later still. */
const AFTER_EXIT_MS = [0, 25, 250];
const RECONNECT_MS = 1000;

interface Closable {
  close(): void;
}

/** Asks for a scan whenever something may have changed. */
export class Watcher {
  readonly #agentDir: string;
  readonly #rescan: (quick: boolean) => void;
  readonly #poll: NodeJS.Timeout;
  #open = new Map<string, Closable | undefined>();

  constructor(agentDir: string, rescan: (quick: boolean) => void) {
    this.#agentDir = agentDir;
    this.#rescan = rescan;
    this.#poll = setInterval(() => rescan(false), POLL_MS).unref();
    attempt(() => mkdirSync(runtimeFolder(agentDir), { recursive: true, mode: 0o700 }));
    this.follow([]);
  }

  follow(sessions: LiveSession[]): void {
    const last = this.#open;
    this.#open = new Map();
    const keep = (key: string, open: (key: string) => Closable): void => {
      if (!this.#open.has(key)) this.#open.set(key, last.get(key) ?? attempt(() => open(key)));
    };
    const folder = runtimeFolder(this.#agentDir);
    keep(folder, () => this.#watch(folder, true));
    for (const live of sessions) {
      const { pid, source, sessionPath, pane } = live;
      if (source === "extension" || source === "engine")
        keep(`${pid} ${sessionPath}`, (key) => this.#awaitExit(live, key));
      else keep(sessionPath, () => this.#watch(sessionPath, true));
      // tmux changes its socket's mode when its first client attaches, and when its last one leaves.
      const socket = pane?.socket;
      if (socket) keep(socket, () => this.#watch(socket, false));
    }
    for (const [key, open] of last) if (!this.#open.has(key)) open?.close();
  }

  close(): void {
    clearInterval(this.#poll);
    for (const open of this.#open.values()) open?.close();
    this.#open.clear();
  }

  #watch(path: string, quick: boolean): FSWatcher {
    const changed = (_event: string, name: string | null): void => {
      if (!name?.endsWith(".tmp")) this.#rescan(quick);
    };
    return watch(path, changed).on("error", () => {});
  }

  #awaitExit(live: LiveSession, key: string): Closable {
    const connection = connectTo(this.#agentDir, live);
    void connection.closed.then(() => {
      for (const delay of AFTER_EXIT_MS) setTimeout(() => this.#rescan(false), delay).unref();
      // After /reload the same process listens anew. Not at once, or a socket that refuses would be tried without end.
      setTimeout(() => this.#open.get(key) === connection && this.#open.delete(key), RECONNECT_MS).unref();
    });
    return connection;
  }
}

import { Worker } from "node:worker_threads";
import type { IndexProgress } from "../entries/reports.ts";
import type { Tasks, WorkerMessage } from "./worker.ts";

const IDLE_LIMIT_MS = 30_000;

interface Call {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  onProgress?(progress: IndexProgress): void;
}

/** A thread that starts when it is first needed, and ends when it has been idle for a while. */
export class IndexWorker {
  readonly #calls = new Map<number, Call>();
  #thread: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #lastId = 0;

  call<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    onProgress?: Call["onProgress"],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    clearTimeout(this.#idleTimer);
    this.#thread ??= this.#start();
    this.#thread.ref();
    this.#thread.postMessage({ id: ++this.#lastId, name, input });
    return new Promise((resolve, reject) => this.#calls.set(this.#lastId, { resolve, reject, onProgress }));
  }

  async stop(reason: unknown = new Error("The session store was closed.")): Promise<void> {
    const thread = this.#thread;
    clearTimeout(this.#idleTimer);
    this.#thread = undefined;
    for (const call of this.#calls.values()) call.reject(reason);
    this.#calls.clear();
    await thread?.terminate();
  }

  #start(): Worker {
    // Parsing makes short-lived garbage, and a small nursery keeps that from showing as memory.
    const options = { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 8 } };
    const thread = new Worker(new URL(import.meta.resolve("@pi-workbench/session-store/worker")), options);
    return thread
      .on("error", (error) => this.stop(error))
      .on("message", (message: WorkerMessage) => {
        const call = this.#calls.get(message.id);
        if ("progress" in message) return call?.onProgress?.(message.progress);
        this.#calls.delete(message.id);
        if ("error" in message) call?.reject(Object.assign(new Error(message.error), { errcode: message.errcode }));
        else call?.resolve(message.value);
        if (this.#calls.size > 0 || this.#thread !== thread) return;
        thread.unref();
        this.#idleTimer = setTimeout(() => this.stop(), IDLE_LIMIT_MS).unref();
      });
  }
}

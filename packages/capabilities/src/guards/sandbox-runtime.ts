import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { SKILLS_FOLDER } from "../skills.ts";
import type { Limits } from "./limits.ts";

export type WorkerRequest =
  { type: "wrap"; command: string; shell: string; limits: Limits & { hosts: string[] } } | { type: "close" };

export interface WorkerReply {
  id: number;
  value?: string;
  error?: string;
}

/** sandbox-runtime, in a thread. It turns commands into confined ones, and runs the proxy that they connect through. */
export class SandboxRuntime {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, PromiseWithResolvers<string>>();
  #failure: Error | undefined;
  #sent = 0;

  constructor() {
    this.#worker = new Worker(join(SKILLS_FOLDER, "../dist/guards/sandbox-worker.js"), {
      execArgv: [],
      // This becomes the commands' TMPDIR.
      env: { ...process.env, CLAUDE_CODE_TMPDIR: tmpdir() },
    });
    this.#worker.on("message", ({ id, value, error }: WorkerReply) => {
      if (value === undefined) this.#waiting.get(id)?.reject(new Error(error));
      else this.#waiting.get(id)?.resolve(value);
      this.#waiting.delete(id);
    });
    this.#worker.on("error", (error: Error) => {
      this.#failure = error;
      for (const { reject } of this.#waiting.values()) reject(error);
    });
  }

  async send(request: WorkerRequest): Promise<string> {
    if (this.#failure) throw this.#failure;
    const reply = Promise.withResolvers<string>();
    this.#waiting.set(++this.#sent, reply);
    this.#worker.postMessage({ id: this.#sent, request });
    return reply.promise;
  }

  async close(): Promise<void> {
    await this.send({ type: "close" }).catch(() => {});
    this.#failure = new Error("The sandbox has closed.");
    await this.#worker.terminate();
  }
}

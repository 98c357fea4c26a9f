import { once } from "node:events";
import { type MessagePortMain, type UtilityProcess, utilityProcess } from "electron";
import type { ConnectOptions, ToHost } from "../shared/electron-bridge.ts";

const QUIT_LIMIT_MS = 6000;

/** The utility process that runs the host. When it dies its ports close, and the next one asked for restarts it. */
export class HostProcess {
  readonly #fork: () => UtilityProcess;
  #child: UtilityProcess | undefined;
  #quitting = false;

  constructor(entry: string, env: NodeJS.ProcessEnv) {
    this.#fork = () => utilityProcess.fork(entry, [], { env, serviceName: "Pi Workbench host" });
    this.#running();
  }

  connect(port: MessagePortMain, options: ConnectOptions): void {
    if (this.#quitting) port.close();
    else this.#running().postMessage({ type: "connect", ...options } satisfies ToHost, [port]);
  }

  /** Lets runs save what they have. `kill` alone would not, on Windows. */
  async quit(): Promise<void> {
    this.#quitting = true;
    const child = this.#child;
    if (!child) return;
    child.postMessage({ type: "quit" } satisfies ToHost);
    await once(child, "exit", { signal: AbortSignal.timeout(QUIT_LIMIT_MS) }).catch(() => child.kill());
  }

  #running(): UtilityProcess {
    this.#child ??= this.#fork().once("exit", () => {
      this.#child = undefined;
    });
    return this.#child;
  }
}

import { EventEmitter, once } from "node:events";
import { type MessagePortMain, type UtilityProcess, utilityProcess } from "electron";
import type { AppActivity } from "../shared/app-table.ts";
import type { ConnectOptions, FromHost, ToHost } from "../shared/electron-bridge.ts";
import type { Log } from "./log.ts";
import { RestartBudget } from "./policies/restarts.ts";

const QUIT_LIMIT_MS = 6000;
const ANSWER_LIMIT_MS = 2000;

/** The utility process that runs the host. When it dies its ports close, and it is restarted unless it keeps dying. */
export class HostProcess extends EventEmitter<{ activity: [AppActivity]; isBusy: [boolean]; crashed: []; gaveUp: [] }> {
  readonly #entry: string;
  readonly #env: Promise<NodeJS.ProcessEnv>;
  readonly #log: Log;
  #budget = new RestartBudget();
  #child: Promise<UtilityProcess | undefined>;
  #quitting = false;

  constructor(entry: string, env: Promise<NodeJS.ProcessEnv>, log: Log) {
    super();
    this.#entry = entry;
    this.#env = env;
    this.#log = log;
    this.#child = this.#start();
  }

  async connect(port: MessagePortMain, options: ConnectOptions): Promise<void> {
    const child = await this.#child;
    if (child && !this.#quitting) child.postMessage({ type: "connect", ...options } satisfies ToHost, [port]);
    else port.close();
    if (!child && !this.#quitting) this.emit("gaveUp");
  }

  /** After it has given up, or after a quit that did not happen. */
  retry(): void {
    this.#quitting = false;
    this.#budget = new RestartBudget();
    this.#child = this.#child.then((child) => child ?? this.#start());
  }

  /** A host that is too busy to answer is busy. */
  async isBusy(): Promise<boolean> {
    const child = await this.#child;
    if (!child) return false;
    child.postMessage({ type: "isBusy" } satisfies ToHost);
    const [isBusy] = await once(this, "isBusy", { signal: AbortSignal.timeout(ANSWER_LIMIT_MS) }).catch(() => [true]);
    return isBusy;
  }

  /** Lets runs save what they have. `kill` alone would not, on Windows. */
  async quit(): Promise<void> {
    this.#quitting = true;
    const child = await this.#child;
    if (!child) return;
    child.postMessage({ type: "quit" } satisfies ToHost);
    await once(child, "exit", { signal: AbortSignal.timeout(QUIT_LIMIT_MS) }).catch(() => child.kill());
  }

  async #start(): Promise<UtilityProcess | undefined> {
    const env = { ...(await this.#env) };
    if (this.#quitting) return undefined;
    const child = utilityProcess.fork(this.#entry, [], { env, stdio: "pipe", serviceName: "Pi Workbench host" });
    for (const output of [child.stdout, child.stderr])
      output?.setEncoding("utf8").on("data", (text: string) => this.#log.info("host:", text.trimEnd()));
    child.on("message", (message: FromHost) =>
      message.type === "activity" ? this.emit("activity", message.activity) : this.emit("isBusy", message.isBusy),
    );
    // Without a listener, a fatal error in the child would be thrown here.
    child.on("error", (type, location) => this.#log.error("host:", type, location));
    return child.once("exit", (code) => this.#ended(code));
  }

  #ended(code: number): void {
    this.#child = Promise.resolve(undefined);
    if (this.#quitting) return;
    this.#log.error(`The host ended with code ${code}.`);
    this.emit("crashed");
    if (this.#budget.spend()) this.#child = this.#start();
    else this.emit("gaveUp");
  }
}

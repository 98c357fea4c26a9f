import { ProtocolError } from "../../protocol/errors.ts";
import type { EngineLauncher } from "../../protocol/launcher.ts";
import { Engine } from "./engine.ts";

export interface IdleLimits {
  /** Default: 10 minutes. */
  retireAfterMs?: number;
  /** Not counting the spare. Default: 2. */
  maxIdle?: number;
}

/** Every engine of a host: starts them, keeps one spare warm, and retires those that sit idle. */
export class EnginePool {
  readonly #launch: EngineLauncher;
  readonly #limits: Required<IdleLimits>;
  readonly #all = new Set<Engine>();
  /** Longest idle first. */
  readonly #idle = new Map<Engine, { timer: NodeJS.Timeout; retire(): void }>();
  #spare: { engine: Engine; timer: NodeJS.Timeout } | undefined;
  #closed = false;

  constructor(launch: EngineLauncher, { retireAfterMs = 600_000, maxIdle = 2 }: IdleLimits = {}) {
    this.#launch = launch;
    this.#limits = { retireAfterMs, maxIdle };
  }

  get hasSpare(): boolean {
    return this.#spare !== undefined;
  }

  /** Whether any engine is neither idle nor the spare. */
  get isBusy(): boolean {
    return this.#all.size > this.#idle.size + Number(this.hasSpare);
  }

  /** Loading pi takes a second, so start on it while the user is still typing. */
  warmUp(): Engine {
    if (!this.#spare) {
      const timer = setTimeout(() => this.take().close(), this.#limits.retireAfterMs).unref();
      this.#spare = { engine: this.#start(), timer };
    }
    this.#spare.timer.refresh();
    return this.#spare.engine;
  }

  take(): Engine {
    const engine = this.#spare?.engine ?? this.#start();
    this.#forgetSpare();
    return engine;
  }

  /** For work that needs pi but no session: on the spare if there is one, or else on an engine made for it. */
  async borrow<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    return this.#spare ? work(this.warmUp()) : this.useOnce(work);
  }

  async useOnce<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    const engine = this.#start();
    try {
      return await work(engine);
    } finally {
      void engine.close();
    }
  }

  markIdle(engine: Engine, retire: () => void): void {
    if (this.#idle.has(engine)) return;
    this.#idle.set(engine, { retire, timer: setTimeout(retire, this.#limits.retireAfterMs).unref() });
    const [oldest] = this.#idle;
    if (!oldest || this.#idle.size <= this.#limits.maxIdle) return;
    this.markBusy(oldest[0]);
    oldest[1].retire();
  }

  markBusy(engine: Engine): void {
    clearTimeout(this.#idle.get(engine)?.timer);
    this.#idle.delete(engine);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map((engine) => engine.close()));
  }

  #forgetSpare(): void {
    clearTimeout(this.#spare?.timer);
    this.#spare = undefined;
  }

  #start(): Engine {
    if (this.#closed) throw new ProtocolError("cancelled", "The host is shutting down.");
    const engine = new Engine(this.#launch());
    this.#all.add(engine);
    void engine.ended.then(() => {
      this.#all.delete(engine);
      this.markBusy(engine);
      if (this.#spare?.engine === engine) this.#forgetSpare();
    });
    return engine;
  }
}

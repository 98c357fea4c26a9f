const LIMIT = { restarts: 3, withinMs: 60_000 };

/** Something that keeps crashing is not restarted for ever. */
export class RestartBudget {
  #times: number[] = [];

  /** Whether one more restart is allowed. If so it is counted. */
  spend(now = Date.now()): boolean {
    this.#times = this.#times.filter((time) => now - time < LIMIT.withinMs);
    return this.#times.length < LIMIT.restarts && this.#times.push(now) > 0;
  }
}

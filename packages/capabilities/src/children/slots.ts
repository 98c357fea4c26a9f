/** Lets a limited number work at once, in the order that they asked. */
export class Slots {
  readonly #limit: () => number;
  readonly #waiting = new Set<() => void>();
  #taken = 0;

  constructor(limit: () => number) {
    this.#limit = limit;
  }

  /** Resolves to the function that gives the slot back. An abort ends the wait, with no slot taken. */
  take(signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve) => {
      const leave = (release: () => void): void => {
        this.#waiting.delete(admit);
        signal.removeEventListener("abort", giveUp);
        resolve(release);
      };
      const giveUp = (): void => leave(() => {});
      const admit = (): void => {
        this.#taken++;
        leave(() => {
          this.#taken--;
          this.#admit();
        });
      };
      if (signal.aborted) return giveUp();
      signal.addEventListener("abort", giveUp);
      this.#waiting.add(admit);
      this.#admit();
    });
  }

  #admit(): void {
    const limit = this.#limit();
    for (const admit of this.#waiting) {
      if (this.#taken >= limit) return;
      admit();
    }
  }
}

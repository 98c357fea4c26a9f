export interface Exits {
  isBusy(): Promise<boolean>;
  confirmQuit(): Promise<boolean>;
  stopHost(): Promise<void>;
  quit(): void;
}

/** Every way out of the app. None cuts work short unasked, and each lets runs save what they have first. */
export class Leaving {
  readonly #exits: Exits;
  #isDeciding = false;
  #isReady = false;

  constructor(exits: Exits) {
    this.#exits = exits;
  }

  /** Whether a quit may go ahead. If not, it is made again once that has been decided and the host has stopped. */
  mayQuit(): boolean {
    if (!this.#isReady && !this.#isDeciding) void this.#decide();
    return this.#isReady;
  }

  /** For a signal or a shutdown, when nobody is there to ask. */
  async quitUnasked(then: () => void = this.#exits.quit): Promise<void> {
    await this.#exits.stopHost();
    this.#isReady = true;
    then();
  }

  /** False, with nothing done, while there is work. */
  async restartToUpdate(install: () => void): Promise<boolean> {
    if (await this.#exits.isBusy()) return false;
    await this.quitUnasked(install);
    return true;
  }

  async #decide(): Promise<void> {
    this.#isDeciding = true;
    if (!(await this.#exits.isBusy()) || (await this.#exits.confirmQuit())) await this.quitUnasked();
    this.#isDeciding = false;
  }
}

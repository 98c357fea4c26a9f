export interface Exits {
  isBusy(): Promise<boolean>;
  confirmQuit(): Promise<boolean>;
  stopHost(): Promise<void>;
  resumeHost(): void;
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
  async quitUnasked(): Promise<void> {
    await this.#getReady();
    this.#exits.quit();
  }

  /** Resolves only if the app stays: while there is work, or with the error of an install that failed or was declined. */
  async restartToUpdate(install: () => Promise<Error>): Promise<"busy" | Error> {
    if (await this.#exits.isBusy()) return "busy";
    await this.#getReady();
    const error = await install();
    this.#isReady = false;
    this.#exits.resumeHost();
    return error;
  }

  async #getReady(): Promise<void> {
    await this.#exits.stopHost();
    this.#isReady = true;
  }

  async #decide(): Promise<void> {
    this.#isDeciding = true;
    if (!(await this.#exits.isBusy()) || (await this.#exits.confirmQuit())) await this.quitUnasked();
    this.#isDeciding = false;
  }
}

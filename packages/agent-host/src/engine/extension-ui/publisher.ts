import type { ExtensionUiState } from "../../protocol/extension-ui.ts";

const FRAME_MS = 60;
const CHARACTERS_PER_MS = 100;
/** Drawing may take this share of the engine's time. */
const TIME_SHARE = 0.2;

/** Sends the state when it has changed, and less often the larger it is or the longer it takes to draw. */
export class Publisher {
  readonly #draw: () => ExtensionUiState;
  readonly #send: (state: ExtensionUiState) => void;
  #sent = "";
  #notBefore = 0;
  #fetched = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(draw: () => ExtensionUiState, send: (state: ExtensionUiState) => void) {
    this.#draw = draw;
    this.#send = send;
  }

  /** A window fetched this much because of the last state, so the next one costs as much. */
  countFetch(characters: number): void {
    this.#fetched = Math.max(this.#fetched, characters);
  }

  readonly soon = (): void => {
    this.#timer ??= setTimeout(this.now, Math.max(0, this.#notBefore - performance.now())).unref();
  };

  /** For what the user did, which is rare and should show at once. */
  readonly now = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const started = performance.now();
    const state = this.#draw();
    const json = JSON.stringify(state);
    const drawingTime = performance.now() - started;
    const sendingTime = (json.length + this.#fetched) / CHARACTERS_PER_MS;
    this.#fetched = 0;
    this.#notBefore = started + Math.max(FRAME_MS, sendingTime, drawingTime / TIME_SHARE);
    if (json === this.#sent) return;
    this.#sent = json;
    this.#send(state);
  };
}

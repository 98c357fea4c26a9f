import type { Folding, Source } from "./table.ts";

/** The serving end of a topic: a state that changes only by deltas, through the topic's own reducer. */
export class Feed<State, Delta> implements Source<State, Delta> {
  #state: State;
  readonly #folding: Folding<State, Delta>;
  readonly #listeners = new Set<(delta: Delta) => void>();

  constructor(folding: Folding<State, Delta>, initial: State) {
    this.#folding = folding;
    this.#state = initial;
  }

  get state(): State {
    return this.#state;
  }

  emit(delta: Delta): void {
    this.#state = this.#folding.reduce(this.#state, delta);
    for (const listener of this.#listeners) listener(delta);
  }

  attach(listener: (delta: Delta) => void, signal?: AbortSignal): State {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
    return this.#state;
  }
}

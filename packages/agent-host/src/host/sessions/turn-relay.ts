import { setTimeout as pause } from "node:timers/promises";
import type { TurnEvent } from "../../protocol/engine-table.ts";
import type { Engine } from "../engines/engine.ts";

export interface TurnStart {
  session: string;
  cwd: string;
  /** Empty, and without `entryId`, for a run that an extension started with no prompt. */
  prompt: string;
  entryId?: string | undefined;
}

export interface TurnObserver {
  /** A tool that may write waits for this. `paths` are absolute, and absent if it could write anywhere. */
  beforeTool?(paths: string[] | undefined): unknown;
  afterTool?(): unknown;
  /** The run and its children have ended, its engine has, or the next prompt has begun a turn of its own. */
  settled?(): unknown;
}

/** Called within 100 ms of a turn's start. The model does not wait for it, but the turn's first tool that may write does. */
export type ObserveTurn = (turn: TurnStart) => TurnObserver | Promise<TurnObserver>;

/** The engine gets the processor first, to make its request. The observer then works while the model does. */
const HEAD_START_MS = 100;

/** Passes one session's turns to an observer, in order. An observer that fails never holds a tool back. */
export class TurnRelay {
  #observer: TurnObserver | undefined;
  /** The paths of each tool that is running, by its id. */
  readonly #running = new Map<number, string[] | undefined>();
  #inTurn = false;
  #headStart: AbortController | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  #next(work: () => unknown): Promise<unknown> {
    this.#queue = this.#queue.then(work).catch(() => {});
    return this.#queue;
  }

  #start(observe: ObserveTurn, turn: TurnStart): void {
    // A child's tool can run on into its parent's next turn.
    const carried = [...this.#running.values()];
    void this.#end();
    this.#inTurn = true;
    this.#headStart = new AbortController();
    const requestIsOut = pause(HEAD_START_MS, undefined, this.#headStart).catch(() => {});
    void this.#next(async () => {
      this.#observer = undefined;
      await requestIsOut;
      this.#observer = await observe(turn);
    });
    for (const paths of carried) void this.#next(() => this.#observer?.beforeTool?.(paths));
  }

  receive(
    observe: ObserveTurn,
    { id: session, cwd }: { id: string; cwd: string },
    event: TurnEvent,
    engine?: Engine,
  ): void {
    if (event.kind === "started") this.#start(observe, { session, cwd, prompt: event.prompt, entryId: event.entryId });
    if (event.kind === "ended") void this.settle();
    if (event.kind === "toolEnded" && this.#running.delete(event.id))
      void this.#next(() => this.#observer?.afterTool?.());
    if (event.kind !== "toolWaits") return;
    if (!this.#inTurn) this.#start(observe, { session, cwd, prompt: "" });
    this.#headStart?.abort();
    this.#running.set(event.id, event.paths);
    this.#next(() => this.#observer?.beforeTool?.(event.paths))
      .then(() => engine?.call("releaseTool", { id: event.id }))
      .catch(() => {});
  }

  settle(): Promise<unknown> {
    this.#running.clear();
    return this.#end();
  }

  #end(): Promise<unknown> {
    const wasInTurn = this.#inTurn;
    this.#inTurn = false;
    return this.#next(() => wasInTurn && this.#observer?.settled?.());
  }
}

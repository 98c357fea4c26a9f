import type { Frame } from "../frame/frame.ts";
import { CALLS_PER_PAGE, type CallInfo, type RunInfo } from "../types/agents.ts";
import { totalsOf } from "./run-store.ts";

/** A larger graph takes longer to draw, so it is drawn less often. */
const publishEveryMs = (calls: number): number => Math.max(100, calls / 2);
const pageOf = (index: number): number => Math.floor(index / CALLS_PER_PAGE);

/** One run as panels see it. However fast calls change, it publishes at most ten times a second, and only the pages that did. */
export class RunView {
  readonly calls: CallInfo[] = [];
  readonly #frame: Frame;
  readonly #changed = new Set<number>();
  #info: RunInfo;
  #log = "";
  #publishedLog = "";
  #timer: NodeJS.Timeout | undefined;
  onPublish: (() => void) | undefined;

  constructor(frame: Frame, info: RunInfo) {
    this.#frame = frame;
    this.#info = info;
  }

  get info(): RunInfo {
    return { ...this.#info, ...totalsOf(this.calls.filter(Boolean)) };
  }

  get log(): string {
    return this.#log;
  }

  setCall(call: CallInfo): void {
    this.calls[call.index] = call;
    this.#changed.add(pageOf(call.index));
    this.#publishSoon();
  }

  addLog(lines: string): void {
    this.#log = (this.#log + lines).slice(-8000);
    this.#publishSoon();
  }

  publish(change: Partial<RunInfo> = {}): void {
    const { id } = Object.assign(this.#info, change);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const page of this.#changed)
      this.#frame.publish(
        `calls:${id}:${page}`,
        this.calls.slice(page * CALLS_PER_PAGE, (page + 1) * CALLS_PER_PAGE).filter(Boolean),
      );
    this.#changed.clear();
    if (this.#log !== this.#publishedLog) this.#frame.publish(`log:${id}`, this.#log);
    this.#publishedLog = this.#log;
    this.#frame.publish(`run:${id}`, this.info);
    this.onPublish?.();
  }

  /** Leaves only the run's summary published. */
  hide(): void {
    const { id } = this.#info;
    for (let page = 0; page <= pageOf(this.calls.length - 1); page++) this.#frame.publish(`calls:${id}:${page}`, null);
    this.#frame.publish(`log:${id}`, null);
  }

  #publishSoon(): void {
    this.#timer ??= setTimeout(() => this.publish(), publishEveryMs(this.calls.length));
  }
}

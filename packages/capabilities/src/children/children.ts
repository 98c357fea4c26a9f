import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { guards } from "../guards/capability.ts";
import { ChildRun, type RunOptions } from "./child-run.ts";
import { type ChildPlan, type ChildRequest, planChild } from "./plan.ts";
import { ResourceCache } from "./resources.ts";
import { RollUp } from "./spending.ts";

export class Children implements Running {
  /** Call its `record` when a piece of work ends. */
  readonly spending: RollUp;
  readonly #frame: Frame;
  readonly #resources: ResourceCache;

  constructor(frame: Frame) {
    this.spending = new RollUp(frame.pi);
    this.#frame = frame;
    this.#resources = new ResourceCache(frame);
    // The first call would wait for these, and until then the model is thinking. It is also what reports a failure.
    frame.use(guards).catch(() => {});
  }

  /** Throws for whatever is wrong with a request, before any model is called. */
  plan(request: ChildRequest): Promise<ChildPlan> {
    return planChild(this.#frame, this.#resources, request);
  }

  prepare(plan: ChildPlan, options: RunOptions): ChildRun {
    return new ChildRun(this.#frame, this.spending, plan, options);
  }

  stop(): void {
    this.#resources.clear();
  }
}

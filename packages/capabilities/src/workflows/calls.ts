import type { Outcome } from "../children/child-run.ts";
import type { Children } from "../children/children.ts";
import type { ChildPlan } from "../children/plan.ts";
import { Slots } from "../children/slots.ts";
import { STRUCTURED_OUTPUT } from "../children/structured-output.ts";
import { messageOf, oneLine } from "../frame/text.ts";
import type { CallInfo, ChildProgress, WorktreeHandoff } from "../types/agents.ts";
import { type Call, parseCall } from "./call-options.ts";
import { withInputs } from "./inputs.ts";
import type { Ledger, LedgerLine, Proof } from "./ledger.ts";
import { type Operator, Operators } from "./operators.ts";
import { fingerprintOf, isComplete, noteReading, type Replay } from "./replay.ts";
import type { CallResult, RunStore } from "./run-store.ts";
import type { RunView } from "./run-view.ts";

export interface Limits {
  concurrency: number;
  maxCalls: number;
  maxCost: number | null;
}

export interface RunParts {
  id: string;
  children: Children;
  store: RunStore;
  ledger: Ledger;
  replay: Replay;
  view: RunView;
  limits: Limits;
  signal: AbortSignal;
  /** Ends the run, in a way that the script cannot catch. */
  fail(reason: string): void;
}

/** What `agent()` resolves to. */
interface Answer {
  ok: boolean;
  ref?: string;
  output: string;
  data?: unknown;
  error?: string;
  worktree?: WorktreeHandoff;
}

/** Takes each `agent()` of a run from intent, through admission and execution, to its one end state. */
export class Calls {
  readonly #run: RunParts;
  /** Twice as many as may run, so that the next calls have their sessions ready when a place comes free. */
  readonly #admission: Slots;
  readonly #execution: Slots;
  readonly #operators = new Operators();
  readonly #refs = new Map<string, number>();
  readonly #unfinished = new Set<Promise<unknown>>();
  /** Calls with the same options share a plan for as long as any of them is unfinished. */
  readonly #plans = new Map<string, { plan: Promise<ChildPlan>; users: number }>();
  #cost = 0;
  #tokens = 0;

  constructor(run: RunParts) {
    this.#run = run;
    this.#admission = new Slots(() => 2 * run.limits.concurrency);
    this.#execution = new Slots(() => run.limits.concurrency);
  }

  usage(): object {
    const { limits, view } = this.#run;
    const calls = view.calls.length;
    return { cost: this.#cost, tokens: this.#tokens, calls, callsLeft: limits.maxCalls - calls, ...limits };
  }

  async agent(given: unknown): Promise<Answer> {
    const { view, limits, signal, fail } = this.#run;
    const call = parseCall(given);
    const inputs = call.inputs.map((ref) => this.#indexOf(ref));
    const operator = call.operator === undefined ? undefined : this.#operators.for(call.operator, call.request);
    const index = view.calls.length;
    if (index >= limits.maxCalls) fail(`The script asked for more than its limit of ${limits.maxCalls} agent calls.`);
    signal.throwIfAborted();
    const { name: label, role } = call.request;
    const intent: CallInfo = { index, label, role, phase: call.phase, inputs, status: "intent", cost: 0, tokens: 0 };
    const answer = this.#carryOut(intent, call, operator);
    this.#unfinished.add(answer);
    return answer.finally(() => this.#unfinished.delete(answer));
  }

  async ended(): Promise<void> {
    await Promise.allSettled(this.#unfinished);
  }

  #indexOf(ref: string): number {
    const index = this.#refs.get(ref);
    if (index === undefined)
      throw new Error(`agent(): "${oneLine(ref, 40)}" in inputs is not the ref of a call in this run.`);
    return index;
  }

  /** Shows a change at once, and resolves when it is on disk. A run that cannot keep its ledger does not go on. */
  #note(line: LedgerLine): Promise<void> {
    const { view, ledger, fail } = this.#run;
    const { proof: _proof, ...shown } = line;
    view.setCall({ ...(view.calls[line.index] as CallInfo), ...shown });
    return ledger.append(line).catch((error: unknown) => fail(`The ledger could not be written: ${messageOf(error)}`));
  }

  async #carryOut(intent: CallInfo, call: Call, operator: Operator | undefined): Promise<Answer> {
    const { children, signal } = this.#run;
    const { index } = intent;
    const request = { ...(operator ?? call).request, name: "" };
    const key = JSON.stringify(request);
    const shared = this.#plans.get(key) ?? { plan: children.plan(request), users: 0 };
    const releases: (() => void)[] = [];
    this.#plans.set(key, shared);
    shared.users++;
    void this.#note(intent);
    const turn = operator?.turns.take(signal);
    try {
      const plan = { ...(await shared.plan), name: intent.label };
      await turn;
      // Admission comes first, so that few prompts are ever in memory.
      releases.push(await this.#admission.take(signal));
      if (signal.aborted) return await this.#finish(index, { status: "cancelled", text: "" });
      const prompt = await this.#promptOf(call.prompt, intent);
      const fingerprint =
        plan.provablyReadOnly && !plan.isolation && !operator ? fingerprintOf(prompt, plan) : undefined;
      const earlier = fingerprint && (await this.#run.replay.take(fingerprint, plan.cwd));
      if (earlier)
        return await this.#succeed(earlier.result, {
          index,
          status: "replayed",
          proof: earlier.proof,
          transcript: earlier.transcript,
        });
      if (!plan.provablyReadOnly) releases.push(this.#run.replay.beginWriting());
      void this.#note({ index, status: "admitted" });
      const proof = fingerprint
        ? { id: crypto.randomUUID(), fingerprint, since: Date.now(), paths: [], broad: false }
        : undefined;
      const outcome = await this.#execute(index, plan, prompt, operator, proof);
      for (const release of releases.splice(0)) release();
      return await this.#finish(index, outcome, proof);
    } catch (error) {
      await this.#note({ index, status: "failed", error: oneLine(messageOf(error), 300) });
      throw error;
    } finally {
      for (const release of releases) release();
      void turn?.then((release) => release());
      if (--shared.users === 0) this.#plans.delete(key);
    }
  }

  async #promptOf(own: string, { inputs, label }: CallInfo): Promise<string> {
    const { store, id, view } = this.#run;
    const read = async (index: number): Promise<{ label: string; text: string }> => ({
      label: view.calls[index]?.label ?? "",
      text: (await store.readResult(id, index)).text,
    });
    const { prompt, cut } = withInputs(own, await Promise.all(inputs.map(read)));
    if (cut > 0)
      view.addLog(`${label}: ${cut} of ${inputs.length} inputs were cut, to 16 KiB each and 48 KiB together.\n`);
    return prompt;
  }

  #execute(
    index: number,
    plan: ChildPlan,
    prompt: string,
    operator: Operator | undefined,
    proof: Proof | undefined,
  ): Promise<Outcome> {
    const { children, signal, view, limits, fail } = this.#run;
    const onProgress = (progress: ChildProgress): void => {
      const before = view.calls[index] as CallInfo;
      const { activity: _activity, ...lasting } = progress;
      this.#cost += progress.cost - before.cost;
      this.#tokens += progress.tokens - before.tokens;
      if (operator) operator.transcript = progress.transcript;
      view.setCall({ ...before, ...progress });
      if ((["transcript", "worktree", "tokens"] as const).some((key) => progress[key] !== before[key]))
        void this.#note({ index, ...lasting });
    };
    // A reply that ends its call has been paid for, and is kept: the budget stops what would come next.
    const checkBudget = (): void => {
      if (limits.maxCost !== null && this.#cost >= limits.maxCost)
        fail(`The run reached its cost budget of $${limits.maxCost}.`);
    };
    const place = this.#execution.take(signal);
    const run = children.prepare(plan, {
      signal,
      after: operator,
      onProgress,
      onToolCall(name, input) {
        if (proof) noteReading(proof, plan.cwd, name, input);
        if (name !== STRUCTURED_OUTPUT) checkBudget();
      },
      beforeRequest: async () => {
        await place;
        checkBudget();
        if (!signal.aborted) await this.#note({ index, status: "running" });
      },
    });
    return run.run(prompt).finally(() => void place.then((release) => release()));
  }

  async #finish(index: number, { status, text, data, error }: Outcome, proof?: Proof): Promise<Answer> {
    if (status === "done")
      return this.#succeed(
        { text, data },
        { index, status: "succeeded", proof: proof && isComplete(proof) ? proof : undefined },
      );
    await this.#note({ index, status, error: error && oneLine(error, 300) });
    return {
      ok: false,
      output: text,
      error: error ?? "It was cancelled.",
      worktree: this.#run.view.calls[index]?.worktree,
    };
  }

  async #succeed(result: CallResult, line: LedgerLine): Promise<Answer> {
    const { store, id, view } = this.#run;
    await store.writeResult(id, line.index, result);
    await this.#note(line);
    const ref = `ref-${crypto.randomUUID()}`;
    this.#refs.set(ref, line.index);
    return { ok: true, ref, output: result.text, data: result.data, worktree: view.calls[line.index]?.worktree };
  }
}

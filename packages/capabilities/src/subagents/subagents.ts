import { existsSync } from "node:fs";
import type { ChildRun } from "../children/child-run.ts";
import type { Children } from "../children/children.ts";
import { transcriptsFolder } from "../children/open-session.ts";
import { type ChildPlan, type ChildRequest, contains, modelName } from "../children/plan.ts";
import { STOPPED_BY_USER } from "../children/report.ts";
import { Slots } from "../children/slots.ts";
import type { Frame } from "../frame/frame.ts";
import { oneLine } from "../frame/text.ts";
import { type ChildProgress, isUnderWay, type SubagentInfo } from "../types/agents.ts";
import { report } from "./describe.ts";
import { type SubagentRecord, subagentRecord } from "./records.ts";
import { sideInstructions } from "./side-question.ts";

const MAX_UNFINISHED = 64;
const ENDED_WITH_SESSION = "The session ended while it was working. A message makes it carry on.";

export interface Subagent extends SubagentRecord {
  work?: { run: ChildRun; cancel: AbortController; ended: Promise<void> };
  /** Takes back the news of its result, which the agent then has some other way. */
  withdraw?: () => void;
  /** It has a result that the agent has not seen. */
  unread?: boolean;
}

/** The subagents of one session. */
export class Subagents {
  readonly #frame: Frame;
  readonly #children: Children;
  readonly #slots: Slots;
  readonly #all = new Map<string, Subagent>();
  #stopping = false;

  constructor(frame: Frame, children: Children) {
    this.#frame = frame;
    this.#children = children;
    this.#slots = new Slots(() => frame.settings.subagents.concurrency);
    this.restore();
  }

  get all(): Subagent[] {
    return [...this.#all.values()];
  }

  /** Adds those of the active branch that are not known yet. */
  restore(): void {
    const records = this.#frame.recorded().flatMap((data) => subagentRecord.safeParse(data).data ?? []);
    for (const [id, record] of new Map(records.map((record) => [record.info.id, record]))) {
      if (this.#all.has(id)) continue;
      const { status, transcript = "", side } = record.info;
      const isOurs = contains(transcriptsFolder(this.#frame.agentDir), transcript) && existsSync(transcript);
      this.#all.set(id, record);
      this.#update(record, {
        transcript: isOurs ? transcript : undefined,
        side: side && { dismissed: true },
        ...(isUnderWay(status) && { status: "interrupted", error: ENDED_WITH_SESSION }),
      });
    }
  }

  /** By id or, failing that, the newest of that name. */
  find(key: string): Subagent | undefined {
    return this.#all.get(key) ?? this.all.findLast(({ info }) => info.name === key && !info.side);
  }

  get(key: string): Subagent {
    const found = this.find(key);
    if (found) return found;
    const ids = this.all.flatMap(({ info }) => (info.side ? [] : [info.id]));
    throw new Error(
      `There is no subagent "${key}". ${ids.length > 0 ? `The ids are: ${ids.join(", ")}.` : "None has been started."}`,
    );
  }

  async spawn(given: ChildRequest, prompt: string, side?: SubagentInfo["side"]): Promise<Subagent> {
    const name = oneLine(given.name, 80);
    const plan = await this.#plan({ ...given, name }, side);
    const model = modelName(plan.model);
    const id = `sa-${crypto.randomUUID().slice(0, 6)}`;
    const info: SubagentInfo = {
      id,
      name,
      role: given.role,
      model,
      status: "queued",
      startedAt: Date.now(),
      cost: 0,
      tokens: 0,
      side,
    };
    const subagent = { info, request: { ...given, name, model, effort: plan.effort }, result: "" };
    this.#begin(subagent, plan, prompt);
    return subagent;
  }

  /** Steers one that is working, and sets one that has ended to work again. */
  async send(subagent: Subagent, text: string): Promise<void> {
    while (!subagent.work?.run.send(text)) {
      await subagent.work?.ended;
      const plan = await this.#plan(subagent.request, subagent.info.side);
      if (!subagent.work) return this.#begin(subagent, plan, text);
    }
  }

  async cancel({ work }: Subagent, by?: "user"): Promise<void> {
    work?.cancel.abort(by);
    await work?.ended;
  }

  dismiss(subagent: Subagent): void {
    if (subagent.info.side) this.#update(subagent, { side: { dismissed: true } });
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.all(this.all.map((subagent) => this.cancel(subagent)));
  }

  #plan(request: ChildRequest, side: SubagentInfo["side"]): Promise<ChildPlan> {
    return this.#children.plan(side ? { ...request, instructions: sideInstructions(this.#frame) } : request);
  }

  #begin(subagent: Subagent, plan: ChildPlan, prompt: string): void {
    if (this.#stopping) throw new Error("The session is ending.");
    if (this.#unfinished() >= MAX_UNFINISHED)
      throw new Error(`${MAX_UNFINISHED} subagents are already working or queued. Wait for some.`);
    const before = subagent.info;
    const cancel = new AbortController();
    const onProgress = (progress: ChildProgress): void => {
      const isNew = progress.transcript !== subagent.info.transcript;
      this.#update(subagent, {
        ...progress,
        cost: before.cost + progress.cost,
        tokens: before.tokens + progress.tokens,
      });
      if (isNew) this.#record(subagent);
    };
    const run = this.#children.prepare(plan, { signal: cancel.signal, after: before, onProgress });
    this.#all.set(before.id, subagent);
    subagent.result = "";
    this.#update(subagent, { status: "queued", error: undefined, side: before.side && {} });
    this.#record(subagent);
    subagent.work = { run, cancel, ended: this.#work(subagent, run, prompt, cancel.signal) };
    this.#showWorking();
  }

  async #work(subagent: Subagent, run: ChildRun, prompt: string, signal: AbortSignal): Promise<void> {
    // The user is waiting for a side question, so it joins no queue.
    const release = await (subagent.info.side ? undefined : this.#slots.take(signal));
    this.#update(subagent, { status: "running" });
    const { status, text, error } = await run.run(prompt);
    const byUser = status === "cancelled" && signal.reason === "user";
    release?.();
    this.#children.spending.record();
    const { side } = subagent.info;
    const interrupted = this.#stopping && status === "cancelled";
    subagent.result = text;
    subagent.work = undefined;
    this.#update(subagent, interrupted ? { status: "interrupted", error: ENDED_WITH_SESSION } : { status, error });
    this.#record(subagent);
    if (side) this.#update(subagent, { side: side.dismissed ? side : { answer: text } });
    subagent.unread = !side;
    if (!side)
      subagent.withdraw = this.#frame.wake(report(subagent) + (byUser ? `\n\n${STOPPED_BY_USER}` : ""), {
        id: subagent.info.id,
      });
    this.#showWorking();
  }

  #showWorking(): void {
    this.#frame.setWorking(this.#unfinished(), { willReport: this.all.some(({ work, info }) => work && !info.side) });
  }

  #unfinished(): number {
    return this.all.filter(({ work }) => work).length;
  }

  #update(subagent: Subagent, change: Partial<SubagentInfo>): void {
    subagent.info = { ...subagent.info, ...change };
    this.#frame.publish(subagent.info.id, subagent.info);
  }

  #record({ info, request, result }: Subagent): void {
    this.#frame.record({ info, request, result });
  }
}

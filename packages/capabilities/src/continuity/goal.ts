import type {
  AgentBeforeSettleEvent,
  AgentBeforeSettleEventResult,
  SessionEntry,
} from "@earendil-works/pi-coding-agent";
import { entryTypeOf, type Frame } from "../frame/frame.ts";
import { clean, oneLine } from "../frame/text.ts";
import { type Goal, goalSchema } from "../types/continuity.ts";

export type Budget = Partial<Pick<Goal, "maxTurns" | "maxCost">>;

function costOf(entry: SessionEntry): number {
  return Number(Object(entry.type === "message" ? entry.message : entry).usage?.cost?.total) || 0;
}

/** Keeps the agent working until the goal is done, blocked, paused or out of budget. A turn ends when it stops by itself. */
export class GoalRunner {
  readonly #frame: Frame;
  #goal: Goal | undefined;
  #entriesCounted = 0;

  constructor(frame: Frame) {
    this.#frame = frame;
    const { pi } = frame;
    this.#follow();
    pi.on("session_tree", () => this.#follow());
    pi.on("agent_before_settle", (event) => this.#carryOn(event));
    pi.on("agent_settled", ({ aborted }) => void (aborted && this.end("paused")));
    pi.on("turn_end", ({ toolResults }, context) => {
      if (!this.#overspent()) return;
      this.end("exhausted", "The cost budget is spent.");
      if (toolResults.length > 0) context.abort();
    });
  }

  get current(): Goal | undefined {
    return this.#goal;
  }

  describe(): string {
    if (!this.#goal) return "There is no goal.";
    const { objective, status, report, turns, maxTurns, cost, maxCost } = this.#goal;
    const budget = `turn ${turns} of ${maxTurns}, $${cost.toFixed(2)} of $${maxCost.toFixed(2)}`;
    return `Goal (${status}, ${budget}): ${objective}${report ? `\n${report}` : ""}`;
  }

  /** What the agent is told at the start of each turn. */
  reminder(): string {
    return (
      `${this.describe()}\nKeep working on it. When it is met, check that, and call update_goal with status "done" and ` +
      'the evidence. If only the user can unblock you, call it with status "blocked".'
    );
  }

  begin(objective: string, budget: Budget): void {
    if (this.#goal?.status === "active")
      throw new Error(`A goal is under way. Finish, pause or clear it first. ${this.describe()}`);
    const { maxTurns, maxCost } = this.#frame.settings.goal;
    this.#activate({
      objective: clean(objective).trim(),
      status: "active",
      turns: 1,
      cost: 0,
      maxTurns: budget.maxTurns ?? maxTurns,
      maxCost: budget.maxCost ?? maxCost,
    });
  }

  /** A budget that is spent grows by the default one. */
  resume(): void {
    const goal = this.#goal;
    if (!goal || goal.status === "done" || goal.status === "active")
      throw new Error(`There is no goal to resume. ${goal ? this.describe() : ""}`);
    const more = this.#frame.settings.goal;
    const maxTurns = goal.turns < goal.maxTurns ? goal.maxTurns : goal.turns + more.maxTurns;
    const maxCost = goal.cost < goal.maxCost ? goal.maxCost : goal.cost + more.maxCost;
    this.#activate({ ...goal, status: "active", report: undefined, turns: goal.turns + 1, maxTurns, maxCost });
  }

  /** Only an active goal can end, so it ends once. */
  end(status: Exclude<Goal["status"], "active">, report?: string): void {
    if (this.#goal?.status === "active") this.conclude(status, report);
  }

  conclude(status: Goal["status"], report?: string): void {
    this.#overspent();
    if (this.#goal) this.#save({ ...this.#goal, status, report: report && clean(report) });
  }

  clear(): void {
    this.#save(undefined);
  }

  #activate(goal: Goal): void {
    this.#entriesCounted = this.#frame.context.sessionManager.getEntries().length;
    this.#save(goal);
  }

  /** Adds what has been spent since it last looked, by subagents too. */
  #overspent(): boolean {
    if (this.#goal?.status !== "active") return false;
    const fresh = this.#frame.context.sessionManager.getEntries().slice(this.#entriesCounted);
    this.#entriesCounted += fresh.length;
    const cost = fresh.reduce((sum, entry) => sum + costOf(entry), this.#goal.cost);
    if (cost !== this.#goal.cost) this.#show({ ...this.#goal, cost });
    return cost >= this.#goal.maxCost;
  }

  #carryOn({ outcome, entries }: AgentBeforeSettleEvent): AgentBeforeSettleEventResult | undefined {
    if (outcome !== "completed") this.end("paused", outcome === "error" ? "The model's request failed." : undefined);
    else if (this.#frame.gate?.mode() === "plan") this.end("paused", "The session is in Plan mode.");
    else if (this.#goal && this.#goal.turns >= this.#goal.maxTurns) this.end("exhausted", "Its turns are used up.");
    if (this.#goal?.status !== "active") return undefined;
    this.#save({ ...this.#goal, turns: this.#goal.turns + 1 });
    // That turn begins with a result. Prodding the agent until then would use up the others.
    if (this.#frame.awaitsResults) return undefined;
    // News waits for an idle agent, and this one will not be.
    const messages = [
      ...this.#frame.takeNews(),
      { customType: entryTypeOf("goal"), content: this.reminder(), display: true },
    ];
    return {
      entries: [...entries, ...messages.map((message) => ({ ...message, type: "custom_message" as const }))],
      continue: true,
    };
  }

  /** A file alone never sets the agent working. */
  #follow(): void {
    const { data } = goalSchema.safeParse(this.#frame.recorded().at(-1));
    this.#show(data?.status === "active" ? { ...data, status: "paused" } : data);
  }

  #save(goal: Goal | undefined): void {
    this.#frame.record(goal ?? null);
    this.#show(goal);
  }

  #show(goal: Goal | undefined): void {
    const frame = this.#frame;
    this.#goal = goal;
    frame.publish("current", goal ?? null);
    if (!frame.hosted)
      frame.context.ui.setWidget("goal", goal && goal.status !== "done" ? [oneLine(this.describe())] : undefined);
  }
}

import { createApprovalGate, MODE_ENTRY_TYPE, planOf, recordedMode } from "@pi-workbench/policy";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { clean } from "../frame/text.ts";
import { removalText } from "../guards/removal-guard.ts";

export interface RunningPlan extends Running {
  command(argument: string): void;
  follow(): void;
}

const CARRY_OUT = "Carry out the plan";

/** The window's Plan mode, on the same gate and the same session entry. Outside it, a terminal allows everything. */
export function start(frame: Frame): RunningPlan {
  const { pi } = frame;
  let planning = false;
  let offered: string | undefined;

  createApprovalGate({
    agentDir: frame.agentDir,
    mode: () => (planning ? "plan" : "full"),
    async ask({ toolName, input, agent = "the agent", removal }, signal) {
      const what = clean(typeof input.command === "string" ? input.command : JSON.stringify(input, null, 2));
      const text = removal ? `${what}\n\n${removalText(removal)}` : what;
      return { allow: await frame.context.ui.confirm(`Let ${agent} use ${toolName}?`, text, { signal }) };
    },
  })(pi);

  function follow(): void {
    planning = recordedMode(frame.context.sessionManager.getBranch()) === "plan";
    frame.context.ui.setStatus("plan", planning ? "plan mode" : undefined);
  }
  function set(on: boolean): void {
    if (on !== planning) pi.appendEntry(MODE_ENTRY_TYPE, { mode: on ? "plan" : "ask" });
    follow();
  }

  async function offer(plan: string): Promise<void> {
    frame.notify(plan);
    if ((await frame.context.ui.select("The plan is ready.", [CARRY_OUT, "Keep planning"])) !== CARRY_OUT) return;
    set(false);
    pi.sendUserMessage(`${CARRY_OUT}.`, { deliverAs: "followUp" });
  }
  pi.on("message_end", ({ message }) => {
    offered = planOf(message);
  });
  pi.on("agent_settled", () => {
    // Not awaited: pi starts no run until this event's handlers have returned.
    if (planning && offered !== undefined) offer(offered).catch(() => {});
    offered = undefined;
  });

  return {
    follow,
    command(argument) {
      set(argument === "" ? !planning : argument !== "off");
      if (["", "on", "off"].includes(argument))
        frame.notify(planning ? "Plan mode is on: nothing will be changed." : "Plan mode is off.");
      else pi.sendUserMessage(argument, { deliverAs: "followUp" });
    },
  };
}

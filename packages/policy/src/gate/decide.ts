import { type Action, admits } from "../rules/match.ts";
import { suggestRules } from "../rules/suggest.ts";
import { READERS } from "../shell/programs.ts";
import { PLAN_TOOL } from "../types/plan.ts";
import type { Rule } from "../types/rule.ts";
import type { ToolCall } from "./action.ts";

export type Decision = { to: "pass" } | { to: "block"; reason: string } | { to: "ask"; suggestedRules: Rule[] };

export const PASS = { to: "pass" } as const;
const ASK_ONCE: Decision = { to: "ask", suggestedRules: [] };

function notWhilePlanning(problem: string): Decision {
  const advice = `Put any change in your plan, and call ${PLAN_TOOL} when the plan is complete.`;
  return { to: "block", reason: `Plan mode is read-only, and ${problem} ${advice}` };
}

export function decideInPlan({ toolName, builtin }: ToolCall, action: Action): Decision {
  switch (action.kind) {
    case "read":
      return action.inScope ? PASS : ASK_ONCE;
    case "change":
      return notWhilePlanning(`${toolName} changes files.`);
    case "tool":
      // A script's tool calls each come through the gate, but its paid model calls do not.
      return builtin && toolName === "codemode"
        ? ASK_ONCE
        : notWhilePlanning(`${toolName} is not known to be read-only.`);
    case "command": {
      const { analysis } = action;
      if (analysis.effect !== "unproven") return analysis.effect === "read-only" ? PASS : ASK_ONCE;
      return notWhilePlanning(
        `this command cannot be shown to be (${analysis.why}). Use the read tool, or plain bash pipelines of: ${[...READERS.keys()].join(" ")}.`,
      );
    }
  }
}

export async function decideInAsk(action: Action, heldRules: () => Promise<Rule[]>): Promise<Decision> {
  if (action.kind === "read") return action.inScope ? PASS : ASK_ONCE;
  const rules = await heldRules();
  return admits(rules, action) ? PASS : { to: "ask", suggestedRules: suggestRules(action, rules) };
}

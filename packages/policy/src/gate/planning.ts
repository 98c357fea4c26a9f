import type { ExtensionAPI, ToolDefinition, ToolInfo } from "@earendil-works/pi-coding-agent";
import { PLAN_TOOL } from "../types/plan.ts";
import { type Decision, PASS } from "./decide.ts";

const PLANNING =
  "You are in Plan mode: investigate, and change nothing. Only reading tools and plainly read-only bash commands " +
  "(ls, cat, grep, rg, find, git log and the like, with no substitutions or output files) will run.";

const planTool: ToolDefinition = {
  name: PLAN_TOOL,
  label: "Plan ready",
  description: `${PLANNING} When your plan is complete, call this tool, by itself, to hand it to the user and end your turn.`,
  promptSnippet: "Hand the finished plan to the user",
  // pi shows these only while the tool is active, so they follow a change of mode in the middle of a run.
  promptGuidelines: [PLANNING, `End by calling ${PLAN_TOOL}. Do not start on the plan: the user decides whether to.`],
  parameters: {
    type: "object",
    properties: {
      plan: {
        type: "string",
        minLength: 1,
        description: "The whole plan in Markdown. It may be carried out in a fresh session, so it must stand alone.",
      },
    },
    required: ["plan"],
  },
  exposure: "model-only",
  defaultActive: false,
  async execute(_id, input) {
    const { plan } = input as { plan: string };
    return { content: [{ type: "text", text: "The plan is with the user." }], details: { plan }, terminate: true };
  },
};

/** By identity, since another extension could take the name. */
export const isPlanTool = (tool: ToolInfo | undefined): boolean => tool?.parameters === planTool.parameters;

export interface Planning {
  /** Offers or withdraws the tool, and with it the instructions. */
  sync(): void;
  decideCall(): Decision;
}

/** A child hands no plan to the user. It only needs to know why its changes would be blocked. */
export function tellChildOfPlanning(pi: ExtensionAPI, isPlanning: () => boolean): void {
  pi.on("before_agent_start", ({ systemPromptOptions }) => {
    if (isPlanning()) systemPromptOptions.sections.plan_mode = PLANNING;
  });
}

export function setUpPlanning(pi: ExtensionAPI, isPlanning: () => boolean): Planning {
  let registered = false;
  let callsInReply = 0;

  function sync(): void {
    if (isPlanning() && !registered) {
      pi.registerTool(planTool);
      registered = true;
    }
    const active = pi.getActiveTools();
    if (!registered || active.includes(PLAN_TOOL) === isPlanning()) return;
    pi.setActiveTools(isPlanning() ? [...active, PLAN_TOOL] : active.filter((name) => name !== PLAN_TOOL));
  }

  pi.on("before_agent_start", ({ systemPromptOptions }) => {
    sync();
    // A `tools` allowlist can leave the tool out.
    if (isPlanning() && !pi.getActiveTools().includes(PLAN_TOOL)) systemPromptOptions.sections.plan_mode = PLANNING;
  });
  pi.on("message_end", ({ message }) => {
    if (message.role === "assistant") callsInReply = message.content.filter(({ type }) => type === "toolCall").length;
  });

  function decideCall(): Decision {
    if (!isPlanning()) return { to: "block", reason: "Plan mode has ended. Carry on with the task." };
    // pi ends a run only if every call of the reply asks for that.
    if (callsInReply > 1)
      return { to: "block", reason: `Call ${PLAN_TOOL} by itself, once you have read the other results.` };
    return PASS;
  }

  return { sync, decideCall };
}

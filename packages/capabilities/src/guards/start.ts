import type {
  ExtensionAPI,
  ExtensionContext,
  ToolCallEvent,
  ToolCallEventResult,
} from "@earendil-works/pi-coding-agent";
import { declaresEffect } from "@pi-workbench/policy/bus";
import type { Child, Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { confineBash, refusalOf } from "./confine-tools.ts";
import { RemovalGuard } from "./removal-guard.ts";
import { Sandbox } from "./sandbox.ts";

/** The session itself, or one of its subagents. */
export interface Agent {
  pi: ExtensionAPI;
  child?: Child;
  /** The parameters of the bash tool that we gave it, by which that tool is known. */
  confinedBash?: object;
  /** For each call that the sandbox would hold, from its check until it has ended. */
  afterCall: Map<string, () => Promise<void>>;
}

export interface RunningGuards extends Running {
  sandbox: Sandbox;
  confine(agent: Agent): void;
  check(agent: Agent, event: ToolCallEvent, context: ExtensionContext): Promise<ToolCallEventResult | undefined>;
}

export function start(frame: Frame): RunningGuards {
  const sandbox = new Sandbox(frame);
  const removals = new RemovalGuard(frame);
  const agents = new Set<Agent>();

  function noteCall(agent: Agent, { toolName, toolCallId }: ToolCallEvent): void {
    if (!agents.has(agent)) agent.pi.on("session_shutdown", () => void agents.delete(agent));
    agents.add(agent);
    const tool = agent.pi.getAllTools().find(({ name }) => name === toolName);
    if (!declaresEffect(tool?.parameters)) agent.afterCall.set(toolCallId, async () => {});
  }

  function switchTo(on: boolean): Promise<void> {
    // One that waits for approval has been given its tool already, and would run unconfined.
    if (on && !sandbox.on && [...agents].some(({ afterCall }) => afterCall.size > 0))
      throw new Error("A call is under way, here or in a subagent. Answer or stop it, then switch the sandbox on.");
    return sandbox.set(on);
  }

  return {
    sandbox,
    confine: (agent) => confineBash(agent, frame, sandbox),
    async check(agent, event, context) {
      noteCall(agent, event);
      // In Plan the gate lets no other tool of that name through.
      if (event.toolName === "plan_ready" && frame.gate?.mode() === "plan") return undefined;
      const refusal = sandbox.on ? await refusalOf(agent, event, context.cwd, sandbox) : undefined;
      const reason = refusal ?? (await removals.check(agent, event, context));
      return reason === undefined ? undefined : { block: true, reason };
    },
    commands: {
      async sandbox(argument) {
        if (argument === "on" || argument === "off") await switchTo(argument === "on");
        else if (argument) throw new Error("Use /sandbox on or /sandbox off.");
        frame.notify(await sandbox.describe());
      },
    },
    actions: { sandbox: (input) => switchTo(Object(input).on === true) },
    stop: () => sandbox.close(),
  };
}

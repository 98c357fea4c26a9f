import { createBashToolDefinition, type ToolCallEvent } from "@earendil-works/pi-coding-agent";
import { declaresEffect, withEffect } from "@pi-workbench/policy/bus";
import { isProjectFile, isReadable, toolPath } from "@pi-workbench/policy/files";
import type { Frame } from "../frame/frame.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Agent } from "./start.ts";

const IN_SANDBOX =
  "This session is in a sandbox: you can write only in the project and temp folders, and reach only the hosts that " +
  "the user has allowed. If that stops you, say so. Do not look for a way around it.";

/** Replaces pi's bash with the same tool on confined operations. They pass commands through once the sandbox is off. */
export function confineBash(agent: Agent, frame: Frame, sandbox: Sandbox): void {
  const { pi } = agent;
  const commandPrefix = frame.pi.getSettings().shellCommandPrefix;
  const bash = createBashToolDefinition(agent.child?.cwd ?? frame.context.cwd, {
    operations: sandbox.operations(agent.child),
    commandPrefix,
  });
  const parameters = withEffect(bash.parameters, ({ command }) => ({ kind: "command", command: String(command) }));
  const active = pi.getActiveTools();
  // One call at a time, or a command could make a link after the write beside it had been checked.
  pi.registerTool({
    ...bash,
    ...(frame.hosted && { renderCall: undefined, renderResult: undefined }),
    parameters,
    executionMode: "sequential",
  });
  pi.setActiveTools(active);
  agent.confinedBash = parameters;
  pi.on("before_agent_start", ({ systemPromptOptions }) => {
    if (sandbox.on) systemPromptOptions.sections.sandbox = IN_SANDBOX;
  });
}

/** Why the sandbox cannot allow this call. Tools run in pi's own process, where the system does not confine them. */
export async function refusalOf(
  agent: Agent,
  event: ToolCallEvent,
  cwd: string,
  sandbox: Sandbox,
): Promise<string | undefined> {
  const { toolName } = event;
  const tool = agent.pi.getAllTools().find(({ name }) => name === toolName);
  const input = String(Object(event.input).path ?? ".");
  if (toolName === "bash") {
    if (!agent.confinedBash) return "The sandbox has just been switched on. Run the command again.";
    return tool?.parameters === agent.confinedBash
      ? undefined
      : "Another extension has replaced bash, which the sandbox therefore cannot confine.";
  }
  if (declaresEffect(tool?.parameters)) return undefined;
  switch (["builtin", "sdk"].includes(tool?.sourceInfo.source ?? "") && toolName) {
    case "write":
    case "edit": {
      const { folders } = await sandbox.limits(agent.child);
      const path = toolPath(input, cwd);
      const scope = { agentDir: sandbox.agentDir, mustExist: toolName === "edit" };
      for (const folder of folders)
        if (path && (await isProjectFile(path, { ...scope, cwd: folder }))) return undefined;
      return `The sandbox allows changes only to ordinary files in ${folders.join(" and ")}, outside .git and .pi. ${input} is not one.`;
    }
    case "read":
    case "grep": {
      const { secret } = await sandbox.limits(agent.child);
      return (await isReadable(input, { cwd, readable: ["/"], secret }))
        ? undefined
        : `The sandbox does not allow reading ${input}, which could hold pi's keys.`;
    }
    // A script's own calls each come through here.
    case "codemode":
    case "tool_search":
    case "find":
    case "ls":
      return undefined;
    default:
      return `${toolName} would run outside the sandbox, so it is off while the sandbox is on.`;
  }
}

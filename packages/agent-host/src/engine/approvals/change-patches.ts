import type { AgentSession, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { changesFile, type Preview, previewChange } from "./preview.ts";

/** Gives a write over a file the `details.patch` that an edit has, and takes it from an edit of stored keys. */
export function changePatches(agentDir: string): ExtensionFactory {
  return (pi) => {
    const previews = new Map<string, Preview>();
    pi.on("tool_call", async ({ toolCallId, toolName, input }, { cwd }) => {
      if (!changesFile(toolName)) return;
      if (pi.getAllTools().find(({ name }) => name === toolName)?.sourceInfo.source !== "builtin") return;
      previews.set(toolCallId, await previewChange({ toolCallId, toolName, input: { ...input }, cwd }, agentDir));
    });
    pi.on("tool_result", ({ toolCallId, toolName, isError, details }) => {
      const preview = previews.get(toolCallId);
      previews.delete(toolCallId);
      if (!preview?.exists || isError) return undefined;
      if (preview.secret) return { details: {} };
      return toolName === "write" && preview.patch
        ? { details: { ...Object(details), patch: preview.patch } }
        : undefined;
    });
  };
}

/** pi approves a whole batch before it runs any of it, so an allowed change could go stale behind the next question. */
export function applyChangesInTurn({ agent }: AgentSession): void {
  for (const tool of agent.state.tools) if (changesFile(tool.name)) tool.executionMode = "sequential";
}

import { contentText, openSession, type SystemMessage } from "@pi-workbench/session-store";
import type { Inspection } from "../../protocol/agent.ts";

type Tool = Inspection["tools"][number];
type Patch = SystemMessage & { toolsAdded?: Tool[]; toolsRemoved?: Pick<Tool, "name">[] };

async function patchesOnBranch(path: string): Promise<Patch[]> {
  const patches: Patch[] = [];
  await using session = await openSession(path);
  for await (const { entry } of session.walk()) {
    if (entry.type === "message" && entry.message.role === "system") patches.push(entry.message);
    // A compaction holds the sum of those above it.
    if (entry.type === "compaction" && entry.systemMessage) return [entry.systemMessage, ...patches.reverse()];
  }
  return patches.reverse();
}

/** The prompt and tools that the branch's system messages add up to. */
export async function replayPrompt(path: string | null): Promise<Inspection> {
  const patches = path === null ? [] : await patchesOnBranch(path);
  const sections = new Map<string, string>();
  const tools = new Map<string, Tool>();
  for (const patch of patches) {
    for (const [name, text] of Object.entries(patch.sections ?? {})) {
      if (text === null) sections.delete(name);
      else sections.set(name, text);
    }
    for (const { name } of patch.toolsRemoved ?? []) tools.delete(name);
    for (const { name, description, parameters } of patch.toolsAdded ?? [])
      tools.set(name, { name, description, parameters });
  }
  const parts = [...patches.map(({ content }) => contentText(content)), ...sections.values()];
  return { systemPrompt: parts.filter(Boolean).join("\n\n") || null, tools: [...tools.values()] };
}

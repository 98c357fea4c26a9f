// What a session's agent can do, and what it has used.
import type { ImageBlock } from "@pi-workbench/session-store/entries";
import * as z from "zod";

export type { Mode, Rule } from "@pi-workbench/policy/types";

export const toolPreset = z.enum(["default", "readOnly", "all", "none"]);
export type ToolPreset = z.infer<typeof toolPreset>;

/** The `customType` of the session entry that records a preset, with `data: { preset }`. */
export const PRESET_ENTRY_TYPE = "workbench_tool_preset";

/** The preset that an entry records, if it is such an entry. */
export function presetIn(entry: { type: string; customType?: unknown; data?: unknown }): ToolPreset | undefined {
  if (entry.type !== "custom" || entry.customType !== PRESET_ENTRY_TYPE) return undefined;
  return toolPreset.safeParse(Object(entry.data).preset).data;
}

export interface SlashCommand {
  name: string;
  description?: string;
  source: "extension" | "prompt" | "skill";
}

export interface SessionStats {
  /** Null until a reply has reported it, as after a compaction. */
  contextTokens: number | null;
  contextWindow: number | null;
  /** Of every branch. */
  tokens: number;
  cost: number;
}

/** The prompt that a switch of branch has stepped above, if it has. */
export interface Navigated {
  editorText?: string;
  images: ImageBlock[];
}

export interface Inspection {
  systemPrompt: string | null;
  tools: { name: string; description: string; parameters: unknown }[];
}

// What a session's agent can do, and what it has used.
import * as z from "zod";

export const mode = z.enum(["plan", "ask", "full"]);
export type Mode = z.infer<typeof mode>;
export const rule = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("prefix"), words: z.array(z.string()), redirections: z.array(z.string()).optional() }),
  z.object({ kind: z.literal("exact"), shell: z.enum(["bash", "powershell"]), command: z.string() }),
  z.object({ kind: z.literal("files") }),
  z.object({ kind: z.literal("tool"), name: z.string() }),
]);
export type Rule = z.infer<typeof rule>;

export const toolPreset = z.enum(["default", "readOnly", "all", "none"]);
export type ToolPreset = z.infer<typeof toolPreset>;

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

export interface Inspection {
  systemPrompt: string | null;
  tools: { name: string; description: string; parameters: unknown }[];
}

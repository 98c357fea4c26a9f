import * as z from "zod";
import type { ChildRequest } from "../children/plan.ts";
import { EFFORTS } from "../children/roles.ts";
import type { SubagentInfo } from "../types/agents.ts";

/** What the parent's session keeps of a subagent, at the start and at the end of each run. */
export interface SubagentRecord {
  info: SubagentInfo;
  request: ChildRequest;
  result: string;
}

const text = z.string().optional();

export const subagentRecord: z.ZodType<SubagentRecord> = z.object({
  info: z.object({
    id: z.string(),
    name: z.string(),
    role: text,
    model: z.string(),
    status: z.enum(["queued", "running", "done", "failed", "cancelled", "interrupted"]),
    startedAt: z.number(),
    cost: z.number(),
    tokens: z.number(),
    transcript: text,
    error: text,
    side: z.object({ answer: text, dismissed: z.boolean().optional() }).optional(),
    worktree: z
      .object({
        id: z.string(),
        path: z.string(),
        branch: z.string(),
        kept: z.boolean(),
        manifest: text,
        summary: text,
      })
      .optional(),
  }),
  request: z.object({
    name: z.string(),
    role: text,
    model: text,
    effort: z.enum(EFFORTS).optional(),
    tools: z.array(z.string()).optional(),
    schema: z.record(z.string(), z.unknown()).optional(),
    workingDir: text,
    isolation: z.literal("worktree").optional(),
    readOnly: z.boolean().optional(),
  }),
  result: z.string(),
});

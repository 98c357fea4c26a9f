import * as z from "zod";
import type { ChildRequest } from "../children/plan.ts";
import { EFFORTS } from "../children/roles.ts";
import { oneLine } from "../frame/text.ts";

const name = z.string().min(1).optional();
const effort = z.enum(EFFORTS).optional();

const callSchema = z.object({
  prompt: z.string().trim().min(1).max(200_000),
  phase: z.string(),
  options: z.strictObject({
    role: name,
    agent_type: name,
    label: name,
    phase: name,
    model: name,
    effort,
    reasoning_effort: effort,
    tools: z.array(z.string()).optional(),
    schema: z.record(z.string(), z.unknown()).optional(),
    inputs: z
      .array(z.string({ error: "expected the ref of a call that succeeded" }))
      .max(256)
      .default([]),
    working_dir: name,
    isolation: z.literal("worktree").optional(),
    operator: name,
  }),
});

/** One `agent()` of a script. */
export interface Call {
  prompt: string;
  phase: string;
  inputs: string[];
  operator: string | undefined;
  request: ChildRequest;
}

export function parseCall(given: unknown): Call {
  const parsed = callSchema.safeParse(given);
  if (!parsed.success)
    throw new Error(
      `agent(): ${parsed.error.issues
        .slice(0, 3)
        .map(({ path, message }) => `${path.join(".")}: ${message}`)
        .join("; ")}`,
    );
  const { prompt, phase, options } = parsed.data;
  const { model, tools, schema, isolation, inputs, operator } = options;
  if (operator && isolation) throw new Error("agent(): an operator cannot have a worktree for each call.");
  const request: ChildRequest = {
    name: oneLine(options.label ?? operator ?? prompt, 80),
    role: options.role ?? options.agent_type,
    effort: options.effort ?? options.reasoning_effort,
    workingDir: options.working_dir,
    model,
    tools,
    schema,
    isolation,
  };
  return { prompt, phase: oneLine(options.phase ?? phase, 80), inputs, operator, request };
}

import * as z from "zod";

export const PLAN_TOOL = "plan_ready";

const planResult = z.object({
  role: z.literal("toolResult"),
  toolName: z.literal(PLAN_TOOL),
  isError: z.literal(false),
  details: z.object({ plan: z.string() }),
});

/** The plan, if this message is the result of a `plan_ready` call that succeeded. */
export function planOf(message: unknown): string | undefined {
  return planResult.safeParse(message).data?.details.plan;
}

import * as z from "zod/mini";

export const TASK_STATES = ["pending", "in_progress", "blocked", "done", "dropped"] as const;

export const taskSchema = z.object({
  id: z.int(),
  title: z.string(),
  status: z.enum(TASK_STATES),
  note: z.optional(z.string()),
});
/** On the `tasks` channel, under `list`. */
export type Task = z.infer<typeof taskSchema>;

export const goalSchema = z.object({
  objective: z.string(),
  status: z.enum(["active", "paused", "blocked", "done", "exhausted"]),
  /** The evidence that it is done, or why it stopped. */
  report: z.optional(z.string()),
  turns: z.number(),
  maxTurns: z.number(),
  cost: z.number(),
  maxCost: z.number(),
});
/** On the `goal` channel, under `current`. */
export type Goal = z.infer<typeof goalSchema>;

/** On the `cron` channel, under `list`. */
export interface ScheduledPrompt {
  id: number;
  when: string;
  prompt: string;
  repeats: boolean;
  nextAt: number;
}

export interface Question {
  question: string;
  options: { label: string; description?: string }[];
  multiple?: boolean;
}

/** On the `questions` channel, under `open`. A window may show it in place of the plain dialog titled `dialog`. */
export type OpenQuestion = { id: string; dialog: string } & (
  | { kind: "ask"; questions: Question[] }
  | { kind: "handoff"; title: string; instructions: string }
);

/** On the `guards` channel, under `sandbox`, while it is on. */
export interface SandboxState {
  /** Why it cannot run. Commands are then refused. */
  problem?: string;
}

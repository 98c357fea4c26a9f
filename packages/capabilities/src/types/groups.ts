export const GROUP_PURPOSES = {
  background: "servers and long commands",
  subagents: "delegate to agents with fresh context",
  workflows: "script many agents in phases",
  tasks: "a task list",
  goal: "keep working across turns",
  questions: "ask the user",
  git: "read history and diffs",
  memory: "notes that outlast the session",
} as const;

/** Tools reach the model a group at a time. */
export type Group = keyof typeof GROUP_PURPOSES;
export const GROUPS = Object.keys(GROUP_PURPOSES) as Group[];
export const isGroup = (value: unknown): value is Group => GROUPS.includes(value as Group);

/** `chosen` loads with the next prompt. The `groups` channel has one of these for each group that is on. */
export type GroupState = "chosen" | "loaded";

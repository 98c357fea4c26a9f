import { background } from "./background/capability.ts";
import { children } from "./children/capability.ts";
import { cron, goal, pivot, postEdit, questions, suggestion, tasks } from "./continuity/capabilities.ts";
import type { Capability } from "./frame/capability.ts";
import { guards } from "./guards/capability.ts";
import { history } from "./history/capability.ts";
import { memory } from "./memory/capability.ts";
import { subagents } from "./subagents/capability.ts";
import { footer, plan, setup } from "./terminal/capabilities.ts";
import { workflows } from "./workflows/capability.ts";

/** Each is a few lines that load with pi. The rest of its folder loads at first use. */
export const CAPABILITIES: Capability[] = [
  guards,
  background,
  tasks,
  goal,
  postEdit,
  pivot,
  cron,
  questions,
  suggestion,
  history,
  memory,
  plan,
  footer,
  setup,
  children,
  subagents,
  workflows,
];

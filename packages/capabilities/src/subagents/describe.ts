import { describeWorktree } from "../children/report.ts";
import { spent } from "../children/spending.ts";
import { bounded } from "../frame/text.ts";
import type { SubagentInfo } from "../types/agents.ts";
import type { SubagentRecord } from "./records.ts";

export function headline(info: SubagentInfo): string {
  const { id, name, role, status, activity } = info;
  return `Subagent ${id} "${name}"${role ? ` (${role})` : ""}: ${status}${activity ? `, at ${activity}` : ""}. ${spent(info)}.`;
}

export function report({ info, result }: SubagentRecord, maxBytes = 48 * 1024): string {
  const { error, worktree } = info;
  return [headline(info), error, worktree && describeWorktree(worktree), bounded(result, maxBytes)]
    .filter(Boolean)
    .join("\n\n");
}

import { describeWorktree } from "../children/report.ts";
import { spent } from "../children/spending.ts";
import { bounded } from "../frame/text.ts";
import { type CallInfo, hasResult, type RunInfo } from "../types/agents.ts";

const LISTED_CALLS = 60;

export function headline(info: RunInfo): string {
  const { id, title, status, finished, calls, replayed } = info;
  return `Workflow ${id} "${title}": ${status}. ${finished} of ${calls} calls finished${replayed > 0 ? `, ${replayed} replayed` : ""}. ${spent(info)}.`;
}

export function callLine({ index, label, status, error, worktree }: CallInfo): string {
  return [`#${index} ${label}: ${status}.`, error, worktree?.kept && describeWorktree(worktree)]
    .filter(Boolean)
    .join(" ");
}

/** A run that went well lists only the calls that need attention. */
export function report(info: RunInfo, calls: CallInfo[], log: string, result: string | undefined): string {
  const isDone = info.status === "done";
  const notable = calls.filter(({ status, worktree }) => !isDone || worktree?.kept || !hasResult(status));
  notable.sort((a, b) => Number(hasResult(a.status)) - Number(hasResult(b.status)));
  const more = notable.length > LISTED_CALLS ? [`and ${notable.length - LISTED_CALLS} more`] : [];
  const canResume = !isDone && info.status !== "running" && info.finished > 0;
  return [
    headline(info),
    info.reason,
    canResume &&
      `Finished results are kept. workflow_status with "call" reads one, and workflow({ resume: "${info.id}" }) carries on.`,
    result && `Result:\n${bounded(result, 36 * 1024)}`,
    log && `Log:\n${bounded(log.trimEnd(), 4096, "end")}`,
    [...notable.slice(0, LISTED_CALLS).map(callLine), ...more].map((line) => `- ${line}`).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

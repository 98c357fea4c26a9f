import { isAbsolute } from "node:path";
import type { ApprovalRequest, Verdict } from "@pi-workbench/policy";
import { isReadable } from "@pi-workbench/policy/files";
import { attachmentsFolder } from "../../storage/attachments-folder.ts";
import type { UserRequests } from "../session/user-requests.ts";
import { changesFile, type Preview, previewChange } from "./preview.ts";

async function readsAttachment(
  { builtin, toolName, input: { path } }: ApprovalRequest,
  agentDir: string,
): Promise<boolean> {
  if (!builtin || toolName !== "read" || typeof path !== "string" || !isAbsolute(path)) return false;
  return isReadable(path, { cwd: attachmentsFolder(agentDir), readable: [], secret: [] });
}

export async function askForApproval(
  requests: UserRequests,
  agentDir: string,
  call: ApprovalRequest,
  signal: AbortSignal,
): Promise<Verdict> {
  if (await readsAttachment(call, agentDir)) return { allow: true };
  const { toolCallId, toolName, input, builtin, agent, removal, suggestedRules: rules } = call;
  const preview = async (): Promise<Preview | undefined> =>
    builtin && changesFile(toolName) ? previewChange(call, agentDir) : undefined;

  // An answer holds only for the change that was shown, and the file may have been edited since.
  for (let shown = await preview(), changed: true | undefined; ; changed = true) {
    const answer = await requests.ask(
      { kind: "approval", toolCallId, toolName, input, builtin, agent, removal, rules, patch: shown?.patch, changed },
      signal,
    );
    if (!answer?.allow) return { allow: false, reason: answer?.reason };
    const now = await preview();
    if (now?.fingerprint === shown?.fingerprint) return { allow: true, remember: answer.remember };
    shown = now;
  }
}

import { constants } from "node:fs";
import { access, readFile, stat } from "node:fs/promises";
import {
  createEditTool,
  createWriteTool,
  type EditToolInput,
  generateUnifiedPatch,
  type WriteToolInput,
} from "@earendil-works/pi-coding-agent";
import type { ApprovalRequest, Verdict } from "@pi-workbench/policy";
import type { UserRequests } from "./user-requests.ts";

const MAX_PREVIEW_BYTES = 4 * 1024 * 1024;

async function readForPreview(path: string): Promise<Buffer> {
  const stats = await stat(path);
  if (!stats.isFile() || stats.size > MAX_PREVIEW_BYTES) throw new Error(`${path} cannot be previewed.`);
  return readFile(path);
}

/** Runs pi's own tool with writing switched off, so the preview cannot differ from what it would do. */
async function previewPatch({
  toolName,
  toolCallId,
  input,
  cwd,
  builtin,
}: ApprovalRequest): Promise<string | undefined> {
  if (builtin && toolName === "edit") {
    const operations = {
      readFile: readForPreview,
      access: (path: string) => access(path, constants.R_OK),
      async writeFile() {},
    };
    return (await createEditTool(cwd, { operations }).execute(toolCallId, input as EditToolInput)).details?.patch;
  }
  let patch: string | undefined;
  if (builtin && toolName === "write") {
    const writeFile = async (path: string, content: string): Promise<void> => {
      const before = await readForPreview(path).catch((error) =>
        error.code === "ENOENT" ? "" : Promise.reject(error),
      );
      patch = generateUnifiedPatch(String(input.path), before.toString(), content);
    };
    await createWriteTool(cwd, { operations: { writeFile, async mkdir() {} } }).execute(
      toolCallId,
      input as WriteToolInput,
    );
  }
  return patch;
}

export async function askForApproval(
  requests: UserRequests,
  call: ApprovalRequest,
  signal: AbortSignal,
): Promise<Verdict> {
  const { toolCallId, toolName, input, builtin } = call;
  // Without a preview the user still sees the call's own arguments.
  const patch = await previewPatch(call).catch(() => undefined);
  const answer = await requests.ask(
    { kind: "approval", toolCallId, toolName, input, builtin, patch, rules: [] },
    signal,
  );
  return answer?.allow ? { allow: true } : { allow: false, reason: answer?.reason };
}

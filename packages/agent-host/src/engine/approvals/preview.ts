import { constants } from "node:fs";
import { access, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import {
  createEditTool,
  createWriteTool,
  type EditToolInput,
  generateUnifiedPatch,
  type WriteToolInput,
} from "@earendil-works/pi-coding-agent";
import type { ApprovalRequest } from "@pi-workbench/policy";
import { CREDENTIAL_FILES } from "@pi-workbench/policy/types";

const MAX_PREVIEW_BYTES = 4 * 1024 * 1024;

export interface Preview {
  /** Absent if the file is secret or too large, or the call would fail. */
  patch?: string;
  /** The file holds stored keys, which no window may see. */
  secret: boolean;
  exists: boolean;
  /** Equal for two previews of the same change. */
  fingerprint: string;
}

type Change = Pick<ApprovalRequest, "toolName" | "toolCallId" | "input" | "cwd">;

/** Runs pi's own tool with writing switched off, so the preview cannot differ from what it would do. */
async function dryRun(
  { toolName, toolCallId, input, cwd }: Change,
  read: (path: string) => Promise<Buffer>,
): Promise<string | undefined> {
  if (toolName === "edit") {
    const operations = { readFile: read, access: (path: string) => access(path, constants.R_OK), async writeFile() {} };
    return (await createEditTool(cwd, { operations }).execute(toolCallId, input as EditToolInput)).details?.patch;
  }
  let patch: string | undefined;
  const writeFile = async (path: string, content: string): Promise<void> => {
    const before = await read(path).catch((error) => (error.code === "ENOENT" ? "" : Promise.reject(error)));
    patch = generateUnifiedPatch(String(input.path), before.toString(), content);
  };
  await createWriteTool(cwd, { operations: { writeFile, async mkdir() {} } }).execute(
    toolCallId,
    input as WriteToolInput,
  );
  return patch;
}

export const changesFile = (toolName: string): boolean => toolName === "edit" || toolName === "write";

/** What a call of pi's own edit or write would do now. */
export async function previewChange(call: Change, agentDir: string): Promise<Preview> {
  const credentials = await Promise.all(
    CREDENTIAL_FILES.map((name) => stat(join(agentDir, name)).catch(() => undefined)),
  );
  const preview: Preview = { secret: false, exists: false, fingerprint: "" };
  const patch = await dryRun(call, async (path) => {
    const file = await stat(path);
    preview.exists = true;
    preview.secret = credentials.some((other) => other?.ino === file.ino && other.dev === file.dev);
    preview.fingerprint = `${file.size} ${file.mtimeMs}`;
    if (!file.isFile() || file.size > MAX_PREVIEW_BYTES) throw new Error(`${path} cannot be previewed.`);
    return readFile(path);
  }).catch(() => undefined);
  return { ...preview, patch: preview.secret ? undefined : patch, fingerprint: patch ?? preview.fingerprint };
}

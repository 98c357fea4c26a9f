import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { expandHome } from "@pi-workbench/session-store";
import { ProtocolError } from "../../protocol/errors.ts";

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** A path as the user typed it, made absolute. */
export async function existingFolder(typed: string): Promise<string> {
  const path = resolve(expandHome(typed));
  if (!(await isFolder(path))) throw folderMissing(typed);
  return path;
}

export function folderMissing(path: string): ProtocolError {
  const message = path ? `There is no folder at ${path}.` : "This session's file does not name its project folder.";
  return new ProtocolError("folder_missing", message, { path });
}

import { stat } from "node:fs/promises";
import { ProtocolError } from "../../protocol/errors.ts";

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

export function folderMissing(path: string): ProtocolError {
  const message = path ? `There is no folder at ${path}.` : "This session's file does not name its project folder.";
  return new ProtocolError("folder_missing", message, { path });
}

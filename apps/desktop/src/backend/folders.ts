import { mkdir, readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { expandHome } from "@pi-workbench/session-store";
import type { FolderListing } from "../shared/app-table.ts";

const MAX_LISTED = 500;

async function listing(folder: string, prefix: string): Promise<FolderListing> {
  const folders = (await readdir(folder, { withFileTypes: true }))
    .filter((item) => item.isDirectory() || item.isSymbolicLink())
    .map(({ name }) => name)
    .filter((name) => (prefix ? name.toLowerCase().startsWith(prefix.toLowerCase()) : !name.startsWith(".")))
    .sort(new Intl.Collator(undefined, { numeric: true }).compare)
    .slice(0, MAX_LISTED)
    .map((name) => join(folder, name));
  return { parent: dirname(folder) === folder ? null : dirname(folder), folders };
}

/** The folders inside `typed` or, if it is not a folder, those whose names would complete it. */
export function browseFolders(typed: string): Promise<FolderListing> {
  const path = resolve(homedir(), expandHome(typed));
  return listing(path, "").catch(() => listing(dirname(path), basename(path)));
}

/** One lasting folder, so that what the agent made there is still there for a later session. */
export async function scratchFolder(agentDir: string): Promise<string> {
  const folder = join(agentDir, "workbench", "scratch");
  await mkdir(folder, { recursive: true });
  return folder;
}

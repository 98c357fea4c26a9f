import { watch } from "node:fs";
import { resolve } from "node:path";
import { Feed } from "@pi-workbench/agent-host/protocol";
import { findRepository } from "@pi-workbench/git-worktree";
import { revisionFolding } from "../../shared/workspace-table.ts";
import { realPathInProject } from "../project/read-file.ts";
import type { Context } from "./context.ts";

const SETTLE_MS = 120;

/** Watches only the folders on screen, since a recursive watch of a large project costs thousands of handles. */
export async function watchRevision(
  context: Context,
  cwd: string,
  folders: string[],
  signal: AbortSignal,
): Promise<Feed<number, number>> {
  const feed = new Feed(revisionFolding, 0);
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    if (timer) return;
    timer = setTimeout(() => {
      timer = undefined;
      feed.emit(feed.state + 1);
    }, SETTLE_MS).unref();
  };
  context.listeners.add(changed);
  signal.addEventListener("abort", () => context.listeners.delete(changed));
  const places = [
    findRepository(cwd).then((repository) => repository?.gitDir),
    ...folders.map((folder) => realPathInProject(cwd, resolve(cwd, folder), context.agentDir)),
  ];
  // Each as soon as it is found: the window is already reading, and git may be slow.
  // One that has just gone fails here, and its parent's watch reports that.
  await Promise.allSettled(
    places.map(async (finding) => {
      const place = await finding;
      if (place) watch(place, { signal, persistent: false }, changed).on("error", changed);
    }),
  );
  return feed;
}

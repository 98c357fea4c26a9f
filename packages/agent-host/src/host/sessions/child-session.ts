import { realpath } from "node:fs/promises";
import { join, sep } from "node:path";
import { openSession } from "@pi-workbench/session-store";
import type { SessionIdentity } from "./session-view.ts";

/** Subagents' transcripts are kept out of the list of sessions, and are opened by path. */
export async function childSession(agentDir: string, path: string): Promise<SessionIdentity | undefined> {
  const [folder, real] = await Promise.all(
    [join(agentDir, "workbench", "subagents"), path].map((path) => realpath(path).catch(() => undefined)),
  );
  if (!folder || !real?.startsWith(folder + sep)) return undefined;
  await using session = await openSession(real);
  return { id: session.header.id, cwd: session.header.cwd, path: real };
}

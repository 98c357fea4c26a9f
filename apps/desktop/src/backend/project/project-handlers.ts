import type { Host } from "@pi-workbench/agent-host";
import type { Handlers } from "@pi-workbench/agent-host/protocol";
import type { ProjectTable } from "../../shared/app-table.ts";
import { gitBranch } from "./git-branch.ts";
import { readProjectFile } from "./read-file.ts";

/** The folder comes from the host, never from the window, so that only a session's own project can be reached. */
export async function folderOf(host: Host, session: string): Promise<string> {
  const done = new AbortController();
  try {
    return (await host.handlers.session({ session }, done.signal)).attach(() => {}, done.signal).cwd;
  } finally {
    done.abort();
  }
}

export function projectHandlers(host: Host): Handlers<ProjectTable> {
  return {
    "files.find": async ({ session, query }) =>
      (await import("./find-files.ts")).findFiles(await folderOf(host, session), query),
    "files.read": async ({ session, path }) =>
      readProjectFile(await folderOf(host, session), path, host.store.locations.agentDir),
    "project.branch": async ({ session }) => gitBranch(await folderOf(host, session)),
  };
}

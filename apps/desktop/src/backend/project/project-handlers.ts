import type { Host } from "@pi-workbench/agent-host";
import type { Handlers, SessionState, Source } from "@pi-workbench/agent-host/protocol";
import type { ProjectTable } from "../../shared/app-table.ts";
import { gitBranch } from "./git-branch.ts";
import { readProjectFile } from "./read-file.ts";

/** The folder comes from the host, never from the window, so that only a session's own project can be reached. */
export async function snapshotOf<State, Delta>(
  open: (signal: AbortSignal) => Source<State, Delta> | Promise<Source<State, Delta>>,
): Promise<State> {
  const done = new AbortController();
  try {
    return (await open(done.signal)).attach(() => {}, done.signal);
  } finally {
    done.abort();
  }
}

export const stateOf = (host: Host, session: string): Promise<SessionState> =>
  snapshotOf((signal) => host.handlers.session({ session }, signal));

const folderOf = async (host: Host, session: string): Promise<string> => (await stateOf(host, session)).cwd;

export function projectHandlers(host: Host): Handlers<ProjectTable> {
  return {
    "files.find": async ({ session, query }) =>
      (await import("./find-files.ts")).findFiles(await folderOf(host, session), query),
    "files.read": async ({ session, path }) =>
      readProjectFile(await folderOf(host, session), path, host.store.locations.agentDir),
    "project.branch": async ({ session }) => gitBranch(await folderOf(host, session)),
  };
}

import type { Host, TurnObserver } from "@pi-workbench/agent-host";
import type { Handlers } from "@pi-workbench/agent-host/protocol";
import { type WorkspaceTable, workspaceTable } from "../../shared/workspace-table.ts";
import type { LoadedWorkspace } from "./workspace.ts";

export interface LazyWorkspace {
  handlers: Handlers<WorkspaceTable>;
  isBusy(): Promise<boolean>;
  close(): Promise<void>;
}

type Handler = (params: unknown, signal: AbortSignal) => unknown;

/** Worktrees, review, checkpoints, files and terminals. None of their code loads before a call or a turn needs it. */
export function lazyWorkspace(host: Host): LazyWorkspace {
  let loading: Promise<LoadedWorkspace> | undefined;
  const load = (): Promise<LoadedWorkspace> => {
    loading ??= import("./workspace.ts").then(({ loadWorkspace }) => loadWorkspace(host));
    return loading;
  };
  host.observeTurns(async (turn): Promise<TurnObserver> => (await load()).recordTurn(turn));
  const names = Object.keys(workspaceTable) as (keyof WorkspaceTable)[];
  const handlers = names.map((name): [string, Handler] => [
    name,
    async (params, signal) => ((await load()).handlers[name] as Handler)(params, signal),
  ]);
  return {
    handlers: Object.fromEntries(handlers) as Handlers<WorkspaceTable>,
    isBusy: async () => (await loading)?.isBusy() ?? false,
    close: async () => (await loading)?.close(),
  };
}

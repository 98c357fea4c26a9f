import type { Host, TurnObserver, TurnStart } from "@pi-workbench/agent-host";
import type { Handlers } from "@pi-workbench/agent-host/protocol";
import type { WorkspaceTable } from "../../shared/workspace-table.ts";
import { checkpointHandlers } from "../checkpoints/checkpoint-handlers.ts";
import { Recorder } from "../checkpoints/recorder.ts";
import { fileHandlers } from "../files/file-handlers.ts";
import { reviewHandlers } from "../review/review-handlers.ts";
import { shellCommand } from "../terminal/terminals.ts";
import { Worktrees, worktreeHandlers } from "../worktrees/worktree-handlers.ts";
import { Context } from "./context.ts";
import { watchRevision } from "./revision.ts";

export interface LoadedWorkspace {
  handlers: Handlers<WorkspaceTable>;
  recordTurn(turn: TurnStart): Promise<TurnObserver>;
  isBusy(): boolean;
  close(): Promise<void>;
}

export function loadWorkspace(host: Host): LoadedWorkspace {
  const context = new Context(host);
  const { terminals } = context;
  const recorder = new Recorder(context);
  const worktrees = new Worktrees(context, recorder);
  return {
    recordTurn: (turn) => recorder.record(turn),
    isBusy: () => terminals.isBusy,
    async close() {
      terminals.closeAll();
      await recorder.close();
    },
    handlers: {
      ...reviewHandlers(context, recorder, worktrees),
      ...checkpointHandlers(context, recorder),
      ...worktreeHandlers(context, worktrees),
      ...fileHandlers(context),
      "workspace.revision": async ({ session, folders }, signal) =>
        watchRevision(context, (await context.session(session)).cwd, folders, signal),
      pty: ({ id }) => terminals.get(id).feed,
      "pty.list": async ({ session }) => terminals.list((await context.session(session)).cwd),
      "pty.open": async ({ session, run }) =>
        terminals.open((await context.session(session)).cwd, run && shellCommand(run.title, run.command)),
      "pty.write": ({ id, data }) => terminals.write(id, data),
      "pty.resize": ({ id, cols, rows }) => terminals.resize(id, cols, rows),
      "pty.close": ({ id }) => terminals.close(id),
    },
  };
}

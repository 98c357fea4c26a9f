// The workspace's ways in. Everything behind them loads on first use.
import {
  FileDiff,
  FolderTree,
  GitBranch,
  GitBranchPlus,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequest,
  History,
  SquareTerminal,
  Undo2,
  Upload,
} from "lucide-react";
import type { Command } from "../commands/command.ts";
import { words } from "../language/words.ts";
import { showPanel } from "../panel/panel-state.ts";
import type { SessionModel } from "../session/session-model.ts";
import { focusTerminal } from "../terminal/chosen-terminal.ts";

const loadGitActions = (): Promise<typeof import("../review/git-actions.tsx")> => import("../review/git-actions.tsx");
export const loadRewind = (): Promise<typeof import("../checkpoints/rewind.tsx")> =>
  import("../checkpoints/rewind.tsx");
export const loadWorktrees = (): Promise<typeof import("../worktrees/actions.tsx")> =>
  import("../worktrees/actions.tsx");

/** Those of the panel's tab, while it is on screen. */
export const offeredCommands = new Set<Command[]>();

export function gitCommands({ session }: SessionModel): Command[] {
  const w = words();
  return [
    { title: w.commit, icon: <GitCommitHorizontal />, run: async () => (await loadGitActions()).showCommit(session) },
    { title: w.push, icon: <Upload />, run: async () => (await loadGitActions()).push(session) },
    {
      title: w.pullRequest,
      icon: <GitPullRequest />,
      run: async () => (await loadGitActions()).showPullRequest(session),
    },
  ];
}

export function workspaceMenuCommands(model: SessionModel): Command[] {
  const w = words();
  return [
    { title: w.rewind, icon: <History />, run: async () => (await loadRewind()).pickTurn(model) },
    { title: w.undoRewind, icon: <Undo2 />, run: async () => (await loadRewind()).undoLast(model) },
    { title: w.worktrees, icon: <GitBranch />, run: async () => (await loadWorktrees()).showWorktrees(model) },
    { title: w.mergeWorktree, icon: <GitMerge />, run: async () => (await loadWorktrees()).mergeOwn(model) },
    { title: w.cloneToWorktree, icon: <GitBranchPlus />, run: async () => (await loadWorktrees()).cloneInto(model) },
  ];
}

export function workspaceCommands(model: SessionModel): Command[] {
  const w = words();
  return [
    { title: w.showChanges, icon: <FileDiff />, shortcut: "Mod+Shift+G", run: () => showPanel("changes") },
    { title: w.showFiles, icon: <FolderTree />, shortcut: "Mod+Shift+E", run: () => showPanel("files") },
    { title: w.showTerminal, icon: <SquareTerminal />, shortcut: "Mod+Shift+X", run: focusTerminal },
    { title: w.startInWorktree, icon: <GitBranchPlus />, run: async () => (await loadWorktrees()).startIn(model) },
    ...gitCommands(model),
    ...[...offeredCommands].flat(),
  ];
}

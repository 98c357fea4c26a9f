import type { FileChange } from "@pi-workbench/git-worktree/types";
import { Minus, Plus, Undo2 } from "lucide-react";
import type { DiffSource } from "../../shared/workspace-table.ts";
import { undo } from "../checkpoints/undo.ts";
import type { Command } from "../commands/command.ts";
import { client } from "../connection/host.ts";
import { attempt, showToast } from "../shell/overlays.tsx";
import { words } from "../workspace/words.ts";

export interface Change extends FileChange {
  key: string;
  source: DiffSource;
}

/** What can be done to a changed file or, given `part`, to one hunk of the diff that is on screen. */
export function changeCommands(session: string, change: Change, part?: { digest: string; hunk: number }): Command[] {
  const w = words();
  const { path, oldPath, kind, source } = change;
  const selection = { path, oldPath, kind, ...part };
  const move = (name: "review.stage" | "review.unstage") => (): Promise<void> =>
    client.call(name, { session, selections: [selection] });
  async function revert(): Promise<void> {
    const id = await client.call("review.revert", { session, selection });
    showToast({
      level: "info",
      message: w.reverted(path),
      action: { title: w.app.undo, run: () => attempt(undo(session, id)) },
    });
  }
  if (source.of === "staged")
    return [{ title: part ? w.unstageHunk : w.unstage, icon: <Minus />, run: move("review.unstage") }];
  if (source.of !== "unstaged" || (part && kind === "conflicted")) return [];
  return [
    ...(kind === "conflicted" ? [] : [{ title: part ? w.revertHunk : w.revert, icon: <Undo2 />, run: revert }]),
    { title: part ? w.stageHunk : w.stage, icon: <Plus />, run: move("review.stage") },
  ];
}

export function groupCommands(session: string, { of }: DiffSource, selections: FileChange[]): Command[] {
  const w = words();
  if (selections.length === 0) return [];
  if (of === "staged")
    return [
      { title: w.unstageAll, icon: <Minus />, run: () => client.call("review.unstage", { session, selections }) },
    ];
  return of === "unstaged"
    ? [{ title: w.stageAll, icon: <Plus />, run: () => client.call("review.stage", { session, selections }) }]
    : [];
}

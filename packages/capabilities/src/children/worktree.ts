import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { createWorktree, findRepository, listWorktrees, type Worktree } from "@pi-workbench/git-worktree";
import type { Frame } from "../frame/frame.ts";
import { messageOf, oneLine } from "../frame/text.ts";
import type { WorktreeHandoff } from "../types/agents.ts";
import type { ChildPlan } from "./plan.ts";
import { mayRunCodeOf } from "./trust.ts";

export interface Isolation {
  cwd: string;
  info: WorktreeHandoff;
  /** Saves the manifest, and only then removes the worktree, if it holds nothing. Nothing is merged. */
  handOff(): Promise<WorktreeHandoff>;
}

async function handOff(worktree: Worktree, info: WorktreeHandoff, stateDir: string): Promise<WorktreeHandoff> {
  const folder = join(stateDir, "handoffs", `${info.id}-${Date.now()}`);
  try {
    const { stat, head, base } = await worktree.writeHandoff(folder);
    const manifest = join(folder, "manifest.json");
    if (stat !== "" || head !== base) return { ...info, manifest, summary: stat.split("\n").at(-1)?.trim() };
    const removal = await worktree.remove();
    return removal.removed
      ? { ...info, manifest, kept: false }
      : { ...info, manifest, summary: oneLine(removal.reasons.join(" "), 300) };
  } catch (error) {
    return { ...info, summary: messageOf(error) };
  }
}

/** In the app's own ledger and folder, so that the user reviews and merges it like any other worktree. */
export async function isolate(frame: Frame, plan: ChildPlan, earlierId: string | undefined): Promise<Isolation> {
  const stateDir = join(frame.agentDir, "workbench");
  const repository = await findRepository(plan.cwd);
  if (!repository) throw new Error(`A worktree needs a git repository, and ${plan.cwd} is not in one.`);
  const { root, commonDir } = repository;
  const name = `agent-${randomBytes(3).toString("hex")}`;
  const home = basename(commonDir) === ".git" ? dirname(commonDir) : root;
  const known = earlierId ? (await listWorktrees({ stateDir })).worktrees : [];
  const worktree =
    known.find(({ id, path, record }) => id === earlierId && record.commonDir === commonDir && existsSync(path)) ??
    (await createWorktree({
      repo: root,
      path: join(`${home}.worktrees`, name),
      branch: `pi/${name}`,
      linkNodeModules: true,
      trusted: mayRunCodeOf(frame, root),
      stateDir,
    }));
  const info = { id: worktree.id, path: worktree.path, branch: worktree.record.branch, kept: true };
  const within = join(worktree.path, relative(root, await realpath(plan.cwd)));
  return { cwd: existsSync(within) ? within : worktree.path, info, handOff: () => handOff(worktree, info, stateDir) };
}

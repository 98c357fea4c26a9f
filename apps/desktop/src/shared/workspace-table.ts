import { type Folding, method, returns, topic } from "@pi-workbench/agent-host/protocol";
import type {
  BranchState,
  FileChange,
  FileDiff,
  FileStatus,
  MergePreview,
  MergeResult,
  PullRequest,
  Removal,
  RewindPreview,
  RewriteResult,
  RewriteSummary,
  TurnSummary,
  WorktreeState,
} from "@pi-workbench/git-worktree/types";
import * as z from "zod";

const inSession = z.object({ session: z.string().min(1) });
const name = z.string().min(1);
const withId = inSession.extend({ id: name });
const atPath = inSession.extend({ path: name });

const source = z.discriminatedUnion("of", [
  z.object({ of: z.literal("staged") }),
  z.object({ of: z.literal("unstaged") }),
  z.object({ of: z.literal("branch"), base: name }),
  z.object({ of: z.literal("turn"), turn: name }),
]);
const file = z.object({ path: name, oldPath: name.optional(), kind: z.custom<FileChange["kind"]>().optional() });
const selection = file.extend({ digest: name.optional(), hunk: z.int().nonnegative().optional() });
const rewind = inSession.extend({ turn: name, select: z.array(name).optional() });
const size = { cols: z.int().min(1).max(1000), rows: z.int().min(1).max(1000) };

export type DiffSource = z.infer<typeof source>;
export type Scope = "turn" | "uncommitted" | "branch";

export interface Review {
  root: string;
  /** Null outside a repository. */
  branch: BranchState | null;
  groups: { source: DiffSource; files: FileChange[] }[];
}

export interface WorktreeInfo extends WorktreeState {
  id: string;
  path: string;
  branch: string;
  base?: string | undefined;
}

export interface CreatedWorktree {
  id: string;
  /** The folder in it that matches the session's own. */
  cwd: string;
  setup?: { command: string; trusted: boolean } | undefined;
}

export interface CheckpointList {
  turns: TurnSummary[];
  rewrites: RewriteSummary[];
  /** Why the last turn has no checkpoint. */
  problem?: string | undefined;
}

export interface TerminalInfo {
  id: string;
  title: string;
}

export interface TerminalScreen {
  output: string;
  ended: boolean;
}

const KEPT_OUTPUT = 2 ** 19;

export const terminalFolding: Folding<TerminalScreen, TerminalScreen> = {
  merge: (earlier, later) => ({ output: earlier.output + later.output, ended: later.ended }),
  reduce(state, { output, ended }) {
    const all = state.output + output;
    return { output: all.length > 2 * KEPT_OUTPUT ? all.slice(-KEPT_OUTPUT) : all, ended };
  },
};

export const revisionFolding: Folding<number, number> = { reduce: (_, revision) => revision };

export const workspaceTable = {
  /** Changes when a tool has run, git's state has changed, or something has in one of `folders`. */
  "workspace.revision": topic(inSession.extend({ folders: z.array(z.string()).max(200) }), revisionFolding),

  "review.list": method(
    inSession.extend({
      scope: z.enum(["turn", "uncommitted", "branch"]),
      turn: name.optional(),
      base: name.optional(),
    }),
    returns<Review>(),
  ),
  "review.diff": method(inSession.extend({ source, file }), returns<FileDiff & { images?: (string | null)[] }>()),
  "review.stage": method(inSession.extend({ selections: z.array(selection) })),
  "review.unstage": method(inSession.extend({ selections: z.array(selection) })),
  "review.revert": method(inSession.extend({ selection }), returns<string>()),
  "review.draftMessage": method(inSession, returns<string>()),
  "review.commit": method(inSession.extend({ message: z.string().max(100_000) }), returns<string>()),
  "review.push": method(inSession),
  "review.pullRequest": method(inSession, returns<PullRequest | null>()),

  "checkpoints.list": method(inSession, returns<CheckpointList>()),
  "checkpoints.preview": method(rewind, returns<RewindPreview>()),
  "checkpoints.diff": method(rewind.extend({ key: name }), returns<FileDiff>()),
  "checkpoints.rewind": method(rewind.extend({ digest: name, anchor: name.optional() }), returns<RewriteResult>()),
  "checkpoints.undo": method(withId, returns<RewriteResult>()),

  "worktrees.create": method(
    inSession.extend({ branch: name.optional(), linkNodeModules: z.boolean().optional() }),
    returns<CreatedWorktree>(),
  ),
  "worktrees.list": method(inSession, returns<{ worktrees: WorktreeInfo[]; problems: string[] }>()),
  "worktrees.setUp": method(withId.extend({ command: name }), returns<TerminalInfo>()),
  "worktrees.remove": method(withId, returns<Removal>()),
  "worktrees.discard": method(withId),
  "worktrees.restore": method(withId),
  "worktrees.purge": method(withId),
  "worktrees.handOff": method(withId, returns<string>()),
  "worktrees.previewMerge": method(withId.extend({ into: name.optional() }), returns<MergePreview>()),
  "worktrees.merge": method(
    withId.extend({ into: name, tip: name, squash: z.boolean(), message: z.string() }),
    returns<MergeResult>(),
  ),

  /** By folder, the names in it. A folder's name ends in a slash. */
  "files.list": method(inSession.extend({ folders: z.array(z.string()) }), returns<[string, string[]][]>()),
  "files.status": method(inSession, returns<{ path: string; status: FileStatus }[]>()),
  "files.save": method(atPath.extend({ text: z.string(), digest: name })),
  /** An editor that needs a terminal gets one. */
  "files.openInEditor": method(atPath, returns<TerminalInfo | null>()),

  pty: topic(z.object({ id: name }), terminalFolding),
  "pty.list": method(inSession, returns<TerminalInfo[]>()),
  "pty.open": method(
    inSession.extend({ run: z.object({ title: name, command: name }).optional() }),
    returns<TerminalInfo>(),
  ),
  "pty.write": method(z.object({ id: name, data: z.string() })),
  "pty.resize": method(z.object({ id: name, ...size })),
  "pty.close": method(z.object({ id: name })),
};

export type WorkspaceTable = typeof workspaceTable;

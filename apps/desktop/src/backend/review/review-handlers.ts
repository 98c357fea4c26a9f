import { join } from "node:path";
import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import * as git from "@pi-workbench/git-worktree";
import type { DiffSource, Review } from "../../shared/workspace-table.ts";
import type { Recorder } from "../checkpoints/recorder.ts";
import { dataUrl, mediaTypeOf, refuseCredentials } from "../project/read-file.ts";
import type { Context, HandlersOf } from "../workspace/context.ts";
import type { Worktrees } from "../worktrees/worktree-handlers.ts";
import { DRAFT_INSTRUCTIONS, describeStaged } from "./draft-message.ts";

interface Reader {
  root: string;
  diff(file: git.FilePair): Promise<git.FileDiff>;
  version(path: string, side: "old" | "new"): Promise<Buffer | undefined>;
}

export function reviewHandlers(context: Context, recorder: Recorder, worktrees: Worktrees): HandlersOf<"review."> {
  async function rootOf(session: string): Promise<string> {
    const { cwd } = await context.session(session);
    const repository = await git.findRepository(cwd);
    if (!repository) throw new ProtocolError("bad_request", `${cwd} is not in a git repository.`);
    return repository.root;
  }

  async function readerOf(session: string, source: DiffSource): Promise<Reader> {
    if (source.of === "turn") {
      const { checkpoints } = await recorder.of(session);
      return {
        root: checkpoints.root,
        diff: (file) => checkpoints.turnDiff(source.turn, file),
        version: (path, side) => checkpoints.turnVersion(source.turn, path, side),
      };
    }
    const root = await rootOf(session);
    return {
      root,
      diff: (file) => git.readDiff(root, source, file),
      version: (path, side) => git.readVersion(root, source, path, side),
    };
  }

  async function branchOf(root: string, chosenBase: string | undefined): Promise<git.BranchState> {
    const [branch, own] = await Promise.all([git.readBranch(root), worktrees.at(root)]);
    return { ...branch, base: chosenBase ?? own?.record.base ?? branch.base };
  }

  async function turnGroups(name: string, chosen: string | undefined): Promise<Review["groups"]> {
    const { session, checkpoints, problem } = await recorder.of(name);
    if (problem && !chosen) throw new ProtocolError("failed", problem);
    const turn = chosen ?? (await checkpoints.turns(session)).at(-1)?.id;
    return turn ? [{ source: { of: "turn", turn }, files: await checkpoints.turnChanges(turn) }] : [];
  }

  return {
    async "review.list"({ session, scope, turn, base }) {
      const { cwd } = await context.session(session);
      const repository = await git.findRepository(cwd);
      const root = repository?.root ?? cwd;
      const branching = repository ? branchOf(root, base) : null;
      async function groups(): Promise<Review["groups"]> {
        if (scope === "turn" || !repository) return turnGroups(session, turn);
        const against = scope === "branch" ? (await branching)?.base : undefined;
        const sources: git.Comparison[] =
          scope === "uncommitted"
            ? [{ of: "staged" }, { of: "unstaged" }]
            : against
              ? [{ of: "branch", base: against }]
              : [];
        const all = await Promise.all(
          sources.map(async (source) => ({ source, files: await git.listChanges(root, source) })),
        );
        // A conflict is resolved by staging the file, so it belongs with what is unstaged.
        return all.map(({ source, files }) => ({
          source,
          files: files.filter(({ kind }) => source.of !== "staged" || kind !== "conflicted"),
        }));
      }
      const [branch, listed] = await Promise.all([branching, groups()]);
      return { root, branch, groups: listed };
    },

    async "review.diff"({ session, source, file }) {
      const reader = await readerOf(session, source);
      const { path, oldPath = path } = file;
      for (const named of [path, oldPath]) await refuseCredentials(join(reader.root, named), context.agentDir);
      const type = mediaTypeOf(path);
      const diff = await reader.diff(file);
      if (!type?.startsWith("image/") || diff.patch.includes("\n@@ ")) return diff;
      const sides = await Promise.all([reader.version(oldPath, "old"), reader.version(path, "new")]);
      return { ...diff, images: sides.map((bytes) => (bytes ? dataUrl(type, bytes) : null)) };
    },

    "review.stage": async ({ session, selections }) => context.changing(git.stage(await rootOf(session), selections)),
    "review.unstage": async ({ session, selections }) =>
      context.changing(git.unstage(await rootOf(session), selections)),
    async "review.revert"({ session: name, selection }) {
      const { session, checkpoints } = await recorder.of(name);
      if (checkpoints.root !== (await rootOf(name))) {
        throw new ProtocolError(
          "bad_request",
          "The repository ignores this session's folder, so a revert could not be undone.",
        );
      }
      return context.changing(git.revert(checkpoints, session, selection));
    },
    async "review.draftMessage"({ session }, signal) {
      const text = await describeStaged(await rootOf(session));
      return (
        await context.host.handlers["session.complete"]({ session, instructions: DRAFT_INSTRUCTIONS, text }, signal)
      ).trim();
    },
    "review.commit": async ({ session, message }) => context.changing(git.commit(await rootOf(session), message)),
    "review.push": async ({ session }) => context.changing(git.push(await rootOf(session))),
    "review.pullRequest": async ({ session }) => (await git.findPullRequest(await rootOf(session))) ?? null,
  };
}

import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import { listChanges, readDiff, recentSubjects } from "@pi-workbench/git-worktree";

const MAX_DIFF_LENGTH = 40_000;

export const DRAFT_INSTRUCTIONS =
  "Write the git commit message for the staged changes: a subject under 72 characters, in the style and language of " +
  "the recent subjects, and a short body only if the reason needs one. Reply with the message alone.";

/** What a model needs in order to describe the staged changes. */
export async function describeStaged(root: string): Promise<string> {
  const staged = { of: "staged" } as const;
  const [files, subjects] = await Promise.all([listChanges(root, staged), recentSubjects(root, 10)]);
  if (files.length === 0) throw new ProtocolError("bad_request", "Nothing is staged.");
  const { patch } = await readDiff(root, staged);
  const listed = files.slice(0, 200).map(({ kind, path }) => `${kind} ${path}`);
  return ["Recent subjects:", ...subjects, "", "Files:", ...listed, "", "Diff:", patch.slice(0, MAX_DIFF_LENGTH)].join(
    "\n",
  );
}

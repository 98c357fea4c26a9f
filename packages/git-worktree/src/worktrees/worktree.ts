import { join } from "node:path";
import { GitError } from "../errors.ts";
import { commitOf, countDivergence, passiveGit, requireRepository } from "../git/repository.ts";
import { readStatus } from "../git/status.ts";
import { tryLock, withLock } from "../storage/lock.ts";
import { exists } from "../storage/paths.ts";
import { Records } from "../storage/records.ts";
import type { Handoff, MergePreview, MergeResult, Removal, WorktreeRecord, WorktreeState } from "../types/index.ts";
import { type CreateOptions, create } from "./create.ts";
import { discard, finishDiscarding, finishRestoring, purge, restore } from "./discard.ts";
import { writeHandoff } from "./handoff.ts";
import { ownsBranch, ownsFolder, reason } from "./identity.ts";
import type { Ledger } from "./ledger.ts";
import { type MergeOptions, merge, tryMerge } from "./merge.ts";
import { finishDeleting, putBack, remove, undoCreation } from "./remove.ts";
import { runSetup, type SetupResult } from "./setup.ts";

/** What finishes, or takes back, each phase that a process can die in. */
const RECOVERY: Partial<Record<WorktreeRecord["phase"], (ledger: Ledger, record: WorktreeRecord) => Promise<void>>> = {
  creating: undoCreation,
  removing: putBack,
  deleting: finishDeleting,
  discarding: finishDiscarding,
  restoring: finishRestoring,
};

/** The record as it stands once any interrupted step is dealt with. The caller holds the worktree's lock. */
async function recovered(ledger: Ledger, id: string): Promise<WorktreeRecord | undefined> {
  const record = await ledger.read(id);
  const recover = record && RECOVERY[record.phase];
  if (!recover) return record;
  await recover(ledger, record);
  return ledger.read(id);
}

export class Worktree {
  record: WorktreeRecord;
  readonly #ledger: Ledger;

  constructor(ledger: Ledger, record: WorktreeRecord) {
    this.#ledger = ledger;
    this.record = record;
  }

  get id(): string {
    return this.record.id;
  }

  get path(): string {
    return this.record.path;
  }

  get branch(): string {
    return this.record.branch;
  }

  #change<T>(discarded: boolean, work: (ledger: Ledger, record: WorktreeRecord) => Promise<T>): Promise<T> {
    return withLock(this.path, async () => {
      const record = await recovered(this.#ledger, this.id);
      if (!record) throw new GitError("not_found", `The worktree at ${this.path} has been removed.`);
      this.record = record;
      if ((record.phase === "discarded") !== discarded) {
        throw new GitError("invalid", `The worktree at ${this.path} is ${discarded ? "not " : ""}discarded.`);
      }
      return work(this.#ledger, record);
    });
  }

  async state(): Promise<WorktreeState> {
    const { record } = this;
    const bare = { uncommitted: 0, ahead: 0, behind: 0, merged: false };
    if (record.phase === "discarded") return { condition: "discarded", ...bare };
    if (record.phase !== "ready") {
      const release = await tryLock(this.path);
      await release?.();
      return { condition: release ? "leftover" : "busy", ...bare };
    }
    if (!(await exists(this.path))) return { condition: "missing", ...bare };
    if (!(await ownsFolder(record))) return { condition: "foreign", ...bare };
    const git = await passiveGit(this.path);
    const [status, tip, base, ours] = await Promise.all([
      readStatus(git),
      commitOf(git, "HEAD"),
      record.base && commitOf(git, `refs/heads/${record.base}`),
      ownsBranch(record),
    ]);
    const { ahead, behind } = tip ? await countDivergence(git, base || record.head, tip) : bare;
    return {
      condition: ours ? "ready" : "foreign",
      uncommitted: status.filter(({ path }) => !Object.hasOwn(record.provided, path)).length,
      ahead,
      behind,
      merged: tip !== record.head && (ahead === 0 || tip === record.mergedTip),
    };
  }

  /** Removes it only if it is provably ours and provably holds nothing. A branch with unmerged commits stays. */
  async remove(): Promise<Removal> {
    const details = await this.#change(false, remove).catch((error: Error) =>
      error instanceof GitError && error.code === "not_found" ? [] : [reason("error", error.message)],
    );
    return details.length === 0
      ? { removed: true }
      : { removed: false, reasons: details.map((d) => d.message), details };
  }

  /** Takes it away whatever it holds, keeping a snapshot for `restore`. */
  discard(): Promise<void> {
    return this.#change(false, discard);
  }

  restore(): Promise<void> {
    return this.#change(true, restore);
  }

  /** Deletes the snapshot of a discarded worktree, for good. */
  purge(): Promise<void> {
    return this.#change(true, purge);
  }

  async previewMerge(into?: string): Promise<MergePreview> {
    return (await tryMerge(this.record, into)).preview;
  }

  merge(options: MergeOptions = {}): Promise<MergeResult> {
    return this.#change(false, (ledger, record) => merge(ledger, record, options));
  }

  /** Writes `manifest.json` and `changes.patch` into `folder`. */
  writeHandoff(folder: string): Promise<Handoff> {
    return writeHandoff(this.record, folder);
  }

  /** Runs a shell command in it. Whether the command can be trusted is for the caller to know. */
  runSetup(command: string, signal?: AbortSignal): Promise<SetupResult> {
    return runSetup(this.record, command, signal);
  }
}

const ledgerIn = (stateDir: string): Ledger => new Records(join(stateDir, "worktree-ledger"));
const defaultStateDir = (commonDir: string): string => join(commonDir, "pi-workbench");

export async function createWorktree(options: CreateOptions): Promise<Worktree> {
  const repository = await requireRepository(options.repo);
  const ledger = ledgerIn(options.stateDir ?? defaultStateDir(repository.commonDir));
  return new Worktree(ledger, await create(ledger, repository, options));
}

/** Every worktree in a ledger, oldest first. What a dead process left half done is finished or taken back first. */
export async function listWorktrees(
  where: { repo: string } | { stateDir: string },
): Promise<{ worktrees: Worktree[]; problems: string[] }> {
  const ledger = ledgerIn(
    "stateDir" in where ? where.stateDir : defaultStateDir((await requireRepository(where.repo)).commonDir),
  );
  const { records, problems } = await ledger.all();
  const worktrees: Worktree[] = [];
  for (const found of records.sort((a, b) => a.createdAt - b.createdAt)) {
    const release = RECOVERY[found.phase] && (await tryLock(found.path));
    const record = release
      ? await recovered(ledger, found.id)
          .catch((error: Error) => {
            problems.push(`${found.path}: ${error.message}`);
            return found;
          })
          .finally(release)
      : found;
    if (record) worktrees.push(new Worktree(ledger, record));
  }
  return { worktrees, problems };
}

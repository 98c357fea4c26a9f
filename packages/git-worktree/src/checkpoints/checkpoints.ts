import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { GitError } from "../errors.ts";
import { findRepository, plumbing } from "../git/repository.ts";
import { pathsOf } from "../review/changes.ts";
import { DIFF, MAX_PATCH_BYTES, PATCH, parseSummary, SUMMARY } from "../review/diff-format.ts";
import { digestOf } from "../storage/digest.ts";
import { canonical } from "../storage/paths.ts";
import type {
  FileChange,
  FileDiff,
  FilePair,
  RewindPreview,
  RewriteResult,
  RewriteSummary,
  TurnSummary,
} from "../types/index.ts";
import { type Plan, planRewind, type RewindRequest } from "./plan.ts";
import { isObstructed, newRewrite, type RewriteRecord, rewrite, undoRewrite } from "./rewrite.ts";
import { DEFAULT_LIMITS, type Limits } from "./snapshots.ts";
import { newId, ofSession, Store } from "./store.ts";
import { advance, Turn, type TurnRecord } from "./turn.ts";
import { captureVersions, readBlob, type Transition, treeOf } from "./versions.ts";

export interface CheckpointOptions extends Partial<Limits> {
  /** In a repository, checkpoints cover the whole checkout that this folder is in. */
  folder: string;
  stateDir: string;
}

/** Each file as it was before the turn's first change to it, and after its last. */
function netChanges({ steps }: TurnRecord): Transition[] {
  const byPath = Map.groupBy(
    steps.flatMap(({ changes }) => changes),
    ({ path }) => path,
  );
  return [...byPath]
    .map(([path, changes]) => ({ path, before: changes[0]?.before ?? null, after: changes.at(-1)?.after ?? null }))
    .filter(({ before, after }) => before !== after);
}

export class Checkpoints {
  readonly root: string;
  readonly #store: Store;
  #lastStart = 0;

  constructor(store: Store) {
    this.root = store.root;
    this.#store = store;
  }

  /** Starts the turn's first snapshot, and does not wait for it. */
  beginTurn(turn: { session: string; label?: string; anchor?: string | undefined }): Turn {
    this.#lastStart = Math.max(Date.now(), this.#lastStart + 1);
    const record = { label: "", ...turn, id: newId(turn.session), startedAt: this.#lastStart, steps: [], leftOut: [] };
    return new Turn(this.#store, record, () => this.#closeInterrupted(turn.session));
  }

  /** A turn whose process died has no last snapshot. Nobody can say who changed what since, so no tool is credited. */
  async #closeInterrupted(session: string): Promise<void> {
    const store = this.#store;
    for (const record of (await store.turns.all(ofSession(session))).records) {
      if (!record.open || store.live.has(record.id)) continue;
      record.open.reach = { paths: [], anywhere: false };
      await advance(store, record);
      await store.turns.write({ ...record, open: undefined });
    }
  }

  /** The session's turns, oldest first. */
  async turns(session: string): Promise<TurnSummary[]> {
    const { records } = await this.#store.turns.all(ofSession(session));
    return records
      .sort((a, b) => a.startedAt - b.startedAt)
      .map((record) => {
        const { id, label, anchor, startedAt } = record;
        return { id, label, anchor, startedAt, running: this.#store.live.has(id), files: netChanges(record).length };
      });
  }

  async #changesOf(turn: string): Promise<Transition[]> {
    const record = await this.#store.turns.read(turn);
    if (!record) throw new GitError("not_found", "That turn has no checkpoint. It may have been pruned.");
    return netChanges(record);
  }

  async #diff(changes: Transition[], flags: string[]): Promise<Buffer> {
    const { git } = this.#store;
    const trees = await Promise.all(
      (["before", "after"] as const).map((side) =>
        treeOf(
          git,
          changes.map((change) => [change.path, change[side]]),
        ),
      ),
    );
    return (await git.run([...DIFF, ...flags, ...trees, "--"], { maxBytes: MAX_PATCH_BYTES })).stdout;
  }

  async #fileDiff(changes: Transition[]): Promise<FileDiff> {
    const patch = await this.#diff(changes, PATCH);
    return { patch: patch.toString(), digest: digestOf(patch) };
  }

  async turnChanges(turn: string): Promise<FileChange[]> {
    return parseSummary((await this.#diff(await this.#changesOf(turn), SUMMARY)).toString().split("\0").slice(0, -1));
  }

  async turnDiff(turn: string, file: FilePair): Promise<FileDiff> {
    const paths = pathsOf(file);
    return this.#fileDiff((await this.#changesOf(turn)).filter(({ path }) => paths.includes(path)));
  }

  async turnVersion(turn: string, path: string, side: "old" | "new"): Promise<Buffer | undefined> {
    const change = (await this.#changesOf(turn)).find((candidate) => candidate.path === path);
    const version = side === "old" ? change?.before : change?.after;
    return version ? readBlob(this.#store.git, version) : undefined;
  }

  #planned<T>(request: RewindRequest, use: (plan: Plan) => Promise<T> | T): Promise<T> {
    return this.#store.locked(async () => {
      await this.#closeInterrupted(request.session);
      return use(await planRewind(this.#store, request));
    });
  }

  previewRewind(request: RewindRequest): Promise<RewindPreview> {
    return this.#planned(request, ({ preview }) => preview);
  }

  /** What taking back one listed change would do to its file. For a conflict, it compares with the earlier version. */
  rewindDiff(request: RewindRequest, key: string): Promise<FileDiff> {
    return this.#planned(request, ({ outcomes }) => this.#fileDiff([outcomes.get(key) ?? []].flat()));
  }

  /** Writes nothing if a selected change conflicts. `anchor` is kept for whoever undoes this. */
  rewind(
    request: RewindRequest & { digest?: string | undefined; anchor?: string | undefined },
  ): Promise<RewriteResult> {
    const { session, digest, anchor } = request;
    return this.#planned(request, ({ preview, writes, reversed }): Promise<RewriteResult> | RewriteResult => {
      if ([...this.#store.live].some(ofSession(session))) throw new GitError("invalid", "A turn is still running.");
      if (digest && digest !== preview.digest) throw new GitError("stale", "Files have changed since the preview.");
      const conflicts = preview.changes.filter(({ selected, action }) => selected && action === "conflict");
      if (conflicts.length > 0) return { done: false, conflicts: [...new Set(conflicts.map(({ path }) => path))] };
      return rewrite(this.#store, { session, kind: "rewind", anchor, reversed }, writes);
    });
  }

  /** The session's rewinds and reverts that have not been undone, oldest first. */
  async rewrites(session: string): Promise<RewriteSummary[]> {
    const read = async (): Promise<RewriteRecord[]> =>
      (await this.#store.rewrites.all(ofSession(session))).records.filter(
        ({ undone, kind }) => !undone && kind !== "undo",
      );
    const seen = await read();
    // One that is under way looks like one that was interrupted, until its lock is free.
    const records = seen.every(({ finished }) => finished) ? seen : await this.#store.locked(read);
    return records
      .map(({ id, kind, at, anchor, finished, changes }) => ({
        id,
        kind,
        at,
        anchor,
        finished,
        paths: changes.map((c) => c.path),
      }))
      .sort((a, b) => a.at - b.at);
  }

  undo(id: string): Promise<RewriteResult> {
    return this.#store.locked(() => undoRewrite(this.#store, id));
  }

  /** Saves the files at `paths`, lets `change` overwrite or delete them, and gives an id for `undo`. */
  undoably(session: string, paths: string[], change: () => Promise<void>): Promise<string> {
    const store = this.#store;
    return store.locked(async () => {
      for (const path of paths) {
        if (await isObstructed(this.root, path, new Set())) {
          throw new GitError("exists", `${path} cannot be put back, because a folder or another file is in its way.`);
        }
      }
      await store.snapshots.prepare();
      const before = await captureVersions(store.git, paths);
      const changes = paths.map((path) => ({ path, before: before.get(path) ?? null }));
      const record = newRewrite({ session, kind: "revert", reversed: [] }, changes);
      await store.rewrites.write(record);
      try {
        await change();
      } finally {
        const after = await captureVersions(store.git, paths);
        const made = changes
          .map((c) => ({ ...c, after: after.get(c.path) ?? null }))
          .filter((c) => c.before !== c.after);
        await store.rewrites.write({ ...record, changes: made, finished: true, undone: made.length === 0 });
      }
      return record.id;
    });
  }
}

export async function openCheckpoints({ folder, stateDir, ...limits }: CheckpointOptions): Promise<Checkpoints> {
  const real = await realpath(folder);
  let repository = await findRepository(real);
  // A repository that ignores the folder, such as one of dotfiles in the home folder, has nothing to do with it.
  if (repository && repository.root !== real) {
    const ignores = await plumbing(real).run(["check-ignore", "--quiet", "."], {
      accept: [0, 1],
      env: { GIT_LITERAL_PATHSPECS: "0" },
    });
    if (ignores.code === 0) repository = undefined;
  }
  const root = repository?.root ?? real;
  const state = await canonical(resolve(stateDir));
  const exclude = await Promise.all((limits.exclude ?? []).map((path) => canonical(resolve(path))));
  return new Checkpoints(new Store(state, digestOf(root), root, repository, { ...DEFAULT_LIMITS, ...limits, exclude }));
}

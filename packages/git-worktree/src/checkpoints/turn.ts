import { lstat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { coveringLookup } from "../git/status.ts";
import { canonical } from "../storage/paths.ts";
import type { LeftOut } from "../types/index.ts";
import type { Snapshot } from "./snapshots.ts";
import type { Store } from "./store.ts";
import { type Transition, transitionsBetween } from "./versions.ts";

/** What the tools that were running could have written. */
export interface Reach {
  paths: string[];
  /** A shell command, for one, can write anywhere. */
  anywhere: boolean;
}

/** The time between two snapshots of a turn. */
export interface Step extends Reach {
  from: number;
  to: number;
  changes: Transition[];
}

export interface TurnRecord {
  id: string;
  session: string;
  label: string;
  anchor?: string | undefined;
  startedAt: number;
  steps: Step[];
  leftOut: LeftOut[];
  /** Until the turn ends: its latest snapshot, and the tools started since. */
  open?: { snapshot: Snapshot; reach: Reach } | undefined;
}

const noReach = (): Reach => ({ paths: [], anywhere: false });

/** When a file last changed or, if it is gone, when the nearest folder above it did. */
async function changedAt(path: string): Promise<number> {
  return (await lstat(path).catch(() => undefined))?.ctimeMs ?? changedAt(dirname(path));
}

/** Takes a snapshot, and notes what changed since the turn's last one. The caller holds the store's lock. */
export async function advance(store: Store, record: TurnRecord, toolsEndedAt?: number): Promise<void> {
  const snapshot = await store.snapshots.take();
  if (record.open) {
    const { snapshot: last, reach } = record.open;
    // A file that was merely out of sight on one side, as when .gitignore changes, was not created or deleted.
    const unseen = coveringLookup([...last.leftOut, ...snapshot.leftOut]);
    const all = await transitionsBetween(store.git, last.tree, snapshot.tree);
    const hidden = ({ path, before, after }: Transition): boolean => !(before && after) && unseen(path) !== undefined;
    const [changes, late]: [Transition[], Transition[]] = [[], []];
    for (const change of all.filter((candidate) => !hidden(candidate))) {
      // A snapshot takes time, and what was written after the tools had ended is not theirs.
      const isLate = toolsEndedAt !== undefined && (await changedAt(join(store.root, change.path))) > toolsEndedAt + 1;
      (isLate ? late : changes).push(change);
    }
    if (changes.length > 0 || reach.anywhere || reach.paths.length > 0) {
      record.steps.push({ ...reach, from: last.at, to: Date.now(), changes });
    }
    if (late.length > 0) record.steps.push({ ...noReach(), from: last.at, to: Date.now(), changes: late });
  }
  record.leftOut = [...new Map([...record.leftOut, ...snapshot.leftOut].map((item) => [item.path, item])).values()];
  record.open = { snapshot, reach: noReach() };
}

/** Records one turn. Snapshots around its tools tell their changes from those that were made beside them. */
export class Turn {
  readonly id: string;
  /** Resolves once the first snapshot is taken. */
  readonly ready: Promise<void>;
  readonly #store: Store;
  readonly #record: TurnRecord;
  #running = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, record: TurnRecord, prepare: () => Promise<void>) {
    this.id = record.id;
    this.#store = store;
    this.#record = record;
    store.live.add(this.id);
    this.ready = this.#inOrder(() => prepare().then(() => advance(store, record)));
    this.ready.catch(() => store.live.delete(this.id));
  }

  #inOrder(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(() =>
      this.#store.locked(async () => {
        await work();
        await this.#store.turns.write(this.#record);
      }),
    );
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Await this before a tool that may write. Give the absolute paths that it writes, if they are known. */
  toolStarts(paths?: string[]): Promise<void> {
    const isFirst = this.#running++ === 0;
    return this.#inOrder(async () => {
      if (isFirst) await advance(this.#store, this.#record);
      const reach = this.#record.open?.reach ?? noReach();
      reach.anywhere ||= !paths;
      for (const path of paths ?? []) {
        const inside = relative(this.#store.root, await canonical(path));
        if (!isAbsolute(inside)) reach.paths.push(inside.split(sep).join("/"));
      }
    });
  }

  async toolEnded(): Promise<void> {
    const endedAt = Date.now();
    if (--this.#running === 0) await this.#inOrder(() => advance(this.#store, this.#record, endedAt));
  }

  end(): Promise<void> {
    return this.#inOrder(async () => {
      await advance(this.#store, this.#record);
      this.#record.open = undefined;
    }).finally(() => this.#store.live.delete(this.id));
  }
}

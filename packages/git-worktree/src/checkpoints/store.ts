import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import type { Git } from "../git/run.ts";
import { digestOf } from "../storage/digest.ts";
import { withLock } from "../storage/lock.ts";
import { Records } from "../storage/records.ts";
import type { RewriteRecord } from "./rewrite.ts";
import { type Limits, Snapshots } from "./snapshots.ts";
import type { TurnRecord } from "./turn.ts";

const prefixOf = (session: string): string => digestOf(session).slice(0, 16);

/** Ids begin with their session, so that one session's records are found without reading the others. */
export const newId = (session: string): string => `${prefixOf(session)}-${randomBytes(8).toString("hex")}`;

export const ofSession =
  (session: string) =>
  (id: string): boolean =>
    id.startsWith(prefixOf(session));

export const storesIn = (stateDir: string): string => join(stateDir, "checkpoints");

/** Everything that is kept for one folder. */
export class Store {
  readonly root: string;
  readonly folder: string;
  readonly git: Git;
  readonly snapshots: Snapshots;
  readonly turns: Records<TurnRecord>;
  readonly rewrites: Records<RewriteRecord>;
  /** The turns that this process is recording. */
  readonly live = new Set<string>();

  constructor(stateDir: string, name: string, root: string, repository: Repository | undefined, limits: Limits) {
    this.root = root;
    this.folder = join(storesIn(stateDir), name);
    this.snapshots = new Snapshots(root, join(this.folder, "git"), stateDir, repository, limits);
    this.git = this.snapshots.git;
    this.turns = new Records(join(this.folder, "turns"));
    this.rewrites = new Records(join(this.folder, "rewrites"));
  }

  locked<T>(work: () => Promise<T>): Promise<T> {
    return withLock(this.folder, work);
  }
}

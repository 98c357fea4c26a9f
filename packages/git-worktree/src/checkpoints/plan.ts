import { GitError } from "../errors.ts";
import { digestOf } from "../storage/digest.ts";
import type { Origin, RewindChange, RewindPreview } from "../types/index.ts";
import { isObstructed } from "./rewrite.ts";
import { ofSession, type Store } from "./store.ts";
import type { Step, TurnRecord } from "./turn.ts";
import { captureVersions, mergeVersions, type Transition, type Version } from "./versions.ts";

export interface RewindRequest {
  session: string;
  /** The first turn to take back. Every later turn of the session goes with it. */
  turn: string;
  /** The keys of the changes to take back. The default is those that a tool call accounts for. */
  select?: string[] | undefined;
}

export interface Plan {
  preview: RewindPreview;
  /** What to write for the selection, and what each listed change would write. */
  writes: Transition[];
  outcomes: Map<string, Transition>;
  reversed: string[];
}

interface Recorded extends Transition {
  id: string;
  origin: Origin;
}

const LONGEST_TOOL_MS = 3_600_000;

const keyOf = (origin: Origin, path: string): string => `${origin}:${path}`;

/** The turn's steps, with the one that is still open, whose tools may be writing now or may have died long ago. */
const stepsOf = ({ steps, open }: TurnRecord): Step[] =>
  open
    ? [
        ...steps,
        {
          ...open.reach,
          from: open.snapshot.at,
          to: Math.min(Date.now(), open.snapshot.at + LONGEST_TOOL_MS),
          changes: [],
        },
      ]
    : steps;

function originOf(path: string, step: Step, rivals: Step[]): Origin {
  if (rivals.some((rival) => rival.paths.includes(path))) return "unknown";
  if (step.paths.includes(path)) return "tool";
  return step.anywhere && !rivals.some((rival) => rival.anywhere) ? "tool" : "unknown";
}

/** Each file's changes that no rewind has taken back yet, newest first. */
function historyOf(turns: TurnRecord[], others: Step[], gone: Set<string>): Map<string, Recorded[]> {
  const recorded = turns.flatMap((turn) =>
    turn.steps.flatMap((step, i) => {
      const rivals = others.filter((other) => other.from < step.to && step.from < other.to);
      return step.changes.map((change) => ({
        ...change,
        id: `${turn.id}/${i}/${change.path}`,
        origin: originOf(change.path, step, rivals),
      }));
    }),
  );
  return Map.groupBy(recorded.filter(({ id }) => !gone.has(id)).reverse(), ({ path }) => path);
}

async function reverse(store: Store, current: Version, changes: Recorded[]): Promise<Version | undefined> {
  // Changes that follow on from each other are one change, so a line written and then removed cannot conflict.
  const runs: Transition[] = [];
  for (const change of changes) {
    const later = runs.at(-1);
    if (later?.before === change.after) later.before = change.before;
    else runs.push({ ...change });
  }
  let version: Version | undefined = current;
  for (const { before, after } of runs) {
    if (version !== undefined && before !== after) version = await mergeVersions(store.git, version, after, before);
  }
  return version;
}

function actionOf(
  current: Version,
  wanted: Version | undefined,
  original: Version | undefined,
): RewindChange["action"] {
  if (wanted === undefined) return "conflict";
  if (wanted === current) return "none";
  return wanted === null ? "delete" : wanted === original ? "restore" : "merge";
}

export async function planRewind(store: Store, { session, turn, select }: RewindRequest): Promise<Plan> {
  const [all, rewrites] = await Promise.all([store.turns.all(), store.rewrites.all(ofSession(session))]);
  const own = all.records.filter((record) => record.session === session).sort((a, b) => a.startedAt - b.startedAt);
  const first = own.find(({ id }) => id === turn);
  if (!first) throw new GitError("not_found", "That turn has no checkpoint. It may have been pruned.");
  const turns = own.slice(own.indexOf(first));
  const others = all.records.filter((record) => record.session !== session).flatMap(stepsOf);
  const gone = new Set(
    rewrites.records.flatMap((record) => (record.undone || !record.finished ? [] : record.reversed)),
  );
  const history = historyOf(turns, others, gone);
  const current = await captureVersions(store.git, [...history.keys()]);
  const chosen = select && new Set(select);
  const isSelected = ({ origin, path }: Recorded): boolean => chosen?.has(keyOf(origin, path)) ?? origin === "tool";

  const changes: RewindChange[] = [];
  const outcomes = new Map<string, Transition>();
  const writes = new Map<string, Transition>();
  for (const [path, recorded] of history) {
    const before = current.get(path) ?? null;
    for (const sample of new Map(recorded.map((change) => [change.origin, change])).values()) {
      const { origin } = sample;
      const included = recorded.filter((change) => change.origin === origin || isSelected(change));
      const after = await reverse(store, before, included);
      const action = actionOf(before, after, included.at(-1)?.before);
      const key = keyOf(origin, path);
      changes.push({ key, path, origin, selected: isSelected(sample), action });
      outcomes.set(key, { path, before, after: after === undefined ? (included.at(-1)?.before ?? null) : after });
      if (isSelected(sample) && after !== undefined && after !== before) writes.set(path, { path, before, after });
    }
  }
  const deleted = new Set([...writes.values()].filter(({ after }) => !after).map(({ path }) => path));
  for (const change of changes) {
    const writesFile = change.action === "restore" || change.action === "merge";
    if (writesFile && (await isObstructed(store.root, change.path, deleted))) change.action = "conflict";
  }
  return {
    preview: {
      changes: changes.sort((a, b) => a.key.localeCompare(b.key)),
      leftOut: [...new Map(turns.flatMap(({ leftOut }) => leftOut).map((item) => [item.path, item])).values()],
      shared: others.some(({ to }) => to > first.startedAt),
      digest: digestOf(JSON.stringify([...writes.values()])),
    },
    writes: [...writes.values()],
    outcomes,
    reversed: [...history.values()]
      .flat()
      .filter(isSelected)
      .map(({ id }) => id),
  };
}

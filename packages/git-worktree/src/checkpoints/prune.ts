import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing } from "../errors.ts";
import { nulSeparated } from "../git/run.ts";
import { canonical } from "../storage/paths.ts";
import { DEFAULT_LIMITS } from "./snapshots.ts";
import { Store, storesIn } from "./store.ts";
import { blobOf } from "./versions.ts";

async function pruneStore(store: Store, cutoff: number): Promise<void> {
  const [turns, rewrites] = await Promise.all([store.turns.all(), store.rewrites.all()]);
  // What an unreadable record refers to is not known, so nothing may go.
  if (turns.problems.length + rewrites.problems.length > 0) return;
  const keptTurns = turns.records.filter(({ startedAt }) => startedAt >= cutoff);
  const keptRewrites = rewrites.records.filter(({ at }) => at >= cutoff);
  const kept = keptTurns.length + keptRewrites.length;
  if (kept === turns.records.length + rewrites.records.length) return;
  if (kept === 0) return rm(store.folder, { recursive: true, force: true });
  for (const { id, startedAt } of turns.records) if (startedAt < cutoff) await store.turns.delete(id);
  for (const { id, at } of rewrites.records) if (at < cutoff) await store.rewrites.delete(id);

  const changes = [...keptTurns.flatMap(({ steps }) => steps), ...keptRewrites].flatMap((holder) => holder.changes);
  const blobs = changes
    .flatMap(({ before, after }) => [before, after])
    .flatMap((version) => (version ? blobOf(version) : []));
  const entries = [
    ...blobs.map((blob) => `100644 blob ${blob}\t${blob}`),
    ...keptTurns.flatMap(({ open }) => (open ? `040000 tree ${open.snapshot.tree}\t${open.snapshot.tree}` : [])),
  ];
  const tree = await store.git.text(["mktree", "-z"], { input: nulSeparated([...new Set(entries)]) });
  await store.git.run(["update-ref", "refs/kept", tree]);
  await store.git.run(["repack", "-a", "-d", "-q", "-n", "--no-write-bitmap-index"]);
  await store.git.run(["prune", "--expire=now"]);
}

/** Drops the checkpoints of every folder that are older than `maxAgeMs`, 30 days by default, and frees their space. */
export async function pruneCheckpoints(options: { stateDir: string; maxAgeMs?: number }): Promise<void> {
  const stateDir = await canonical(options.stateDir);
  const cutoff = Date.now() - (options.maxAgeMs ?? 30 * 86_400_000);
  for (const name of (await readdir(storesIn(stateDir)).catch(ifMissing)) ?? []) {
    // The folder itself may be gone, and pruning does not need it.
    const store = new Store(stateDir, name, join(storesIn(stateDir), name), undefined, DEFAULT_LIMITS);
    await store.locked(() => pruneStore(store, cutoff));
  }
}

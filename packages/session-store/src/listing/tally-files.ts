import { availableParallelism } from "node:os";
import { IndexWorker } from "../indexing/index-worker.ts";
import { type FileState, pacer } from "./files.ts";
import { type TalliedFile, tallyFile } from "./tally.ts";

/** A worker takes longer to start than this much takes to read, so appends and a first page don't wait for one. */
const INLINE_TOTAL_BYTES = 96 * 1024 * 1024;
const INLINE_STEP_BYTES = 4 * 1024 * 1024;
const BATCH_BYTES = 16 * 1024 * 1024;
const MAX_WORKERS = 2;

export interface TallyJob {
  file: FileState;
  previous: TalliedFile | undefined;
}

export type OnTallied = (jobs: TallyJob[], results: (TalliedFile | undefined)[]) => void;

function unreadBytes({ file, previous }: TallyJob): number {
  return previous?.ino === file.ino && previous.size < file.size ? file.size - previous.offset : file.size;
}

function takeBatch(queue: TallyJob[], maxBytes: number): TallyJob[] {
  const batch: TallyJob[] = [];
  for (let bytes = 0; queue.length > 0 && bytes < maxBytes && batch.length < 200; ) {
    const job = queue.pop() as TallyJob;
    batch.push(job);
    bytes += unreadBytes(job);
  }
  return batch;
}

async function inline(queue: TallyJob[], onTallied: OnTallied, signal: AbortSignal): Promise<void> {
  const pace = pacer();
  while (queue.length > 0 && !signal.aborted) {
    const batch = takeBatch(queue, BATCH_BYTES);
    const results: (TalliedFile | undefined)[] = [];
    for (const { file, previous } of batch) {
      let result = tallyFile(file.path, previous, INLINE_STEP_BYTES);
      for (await pace(); result?.size === -1; await pace()) result = tallyFile(file.path, result, INLINE_STEP_BYTES);
      results.push(result);
    }
    onTallied(batch, results);
  }
}

async function inWorker(queue: TallyJob[], onTallied: OnTallied, signal: AbortSignal): Promise<void> {
  const worker = new IndexWorker();
  // Two batches in flight, so that the worker does not idle while one is being saved.
  const feed = async (): Promise<void> => {
    while (queue.length > 0 && !signal.aborted) {
      const batch = takeBatch(queue, BATCH_BYTES);
      onTallied(batch, await worker.call("tally", batch));
    }
  };
  await Promise.all([feed(), feed()]).finally(() => void worker.stop());
}

/** Reads what is new in each file, in the given order. */
export async function tallyFiles(jobs: TallyJob[], onTallied: OnTallied, signal: AbortSignal): Promise<void> {
  const queue = jobs.toReversed();
  if (jobs.reduce((bytes, job) => bytes + unreadBytes(job), 0) <= INLINE_TOTAL_BYTES)
    return inline(queue, onTallied, signal);
  await Promise.all(
    Array.from({ length: Math.min(MAX_WORKERS, availableParallelism(), jobs.length) }, () =>
      inWorker(queue, onTallied, signal),
    ),
  );
}

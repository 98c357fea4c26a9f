// The entry point of the indexing thread.
import { parentPort } from "node:worker_threads";
import type { IndexProgress } from "../entries/reports.ts";
import type { FileState } from "../listing/files.ts";
import { tallyFile } from "../listing/tally.ts";
import type { TallyJob } from "../listing/tally-files.ts";
import { type ContentQuery, openContents, runQuery } from "./contents.ts";
import type { CacheDatabase } from "./database.ts";
import { updateContents } from "./update-contents.ts";

export type WorkerMessage = { id: number } & (
  | { value: unknown }
  | { error: string; errcode?: number }
  | { progress: IndexProgress }
);

let contents: CacheDatabase | undefined;

function contentsAt(path: string): CacheDatabase {
  contents ??= openContents(path);
  return contents;
}

const tasks = {
  tally: (jobs: TallyJob[]) => jobs.map(({ file, previous }) => tallyFile(file.path, previous)),
  update: ({ database, files }: { database: string; files: FileState[] }, report: (progress: IndexProgress) => void) =>
    updateContents(contentsAt(database), files, report),
  query: ({ database, query }: { database: string; query: ContentQuery }) => runQuery(contentsAt(database), query),
  discard: (database: string) => contentsAt(database).discard(),
};

export type Tasks = typeof tasks;

const send = (message: WorkerMessage): void => parentPort?.postMessage(message);

parentPort?.on("message", async ({ id, name, input }: { id: number; name: keyof Tasks; input: never }) => {
  try {
    send({ id, value: await tasks[name](input, (progress) => send({ id, progress })) });
  } catch (error) {
    send({ id, error: Object(error).message, errcode: Object(error).errcode });
  }
});

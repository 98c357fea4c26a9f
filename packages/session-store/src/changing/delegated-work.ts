// What a session's subagents and workflows leave under `workbench/`, in the layout of the capabilities package.
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** A run that cannot be read is nobody's, and stays. */
const sessionOf = (run: string): Promise<unknown> =>
  readFile(join(run, "run.json"), "utf8")
    .then((text) => JSON.parse(text).session)
    .catch(() => undefined);

export async function removeDelegatedWork(agentDir: string, sessionId: string): Promise<void> {
  await remove(join(agentDir, "workbench", "subagents", sessionId.replace(/[^\w-]/g, "_")));
  const runs = join(agentDir, "workbench", "workflows", "runs");
  for (const name of await readdir(runs).catch(() => []))
    if ((await sessionOf(join(runs, name))) === sessionId) await remove(join(runs, name));
}

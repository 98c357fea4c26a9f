import { realpath } from "node:fs/promises";
import { isAbsolute, relative, sep } from "node:path";
import { projectKey } from "@pi-workbench/session-store";
import type { Stored, TrustEntry } from "../../protocol/setup.ts";
import { editJson } from "../../storage/edit-json.ts";
import { readJson } from "../../storage/read-json.ts";
import type { HostedSession } from "../sessions/hosted-session.ts";
import { onceIdle } from "./once-idle.ts";

export function readTrust(path: string, answers: Map<string, boolean>): Stored<TrustEntry[]> {
  const { json = {}, problem } = readJson(path);
  const saved = Object.entries(json).flatMap(([folder, trusted]) =>
    typeof trusted === "boolean" ? [{ folder, trusted, saved: true }] : [],
  );
  const forNow = [...answers]
    .filter(([key, trusted]) => !saved.some((entry) => projectKey(entry.folder) === key && entry.trusted === trusted))
    .map(([folder, trusted]) => ({ folder, trusted, saved: false }));
  return { values: [...saved, ...forNow], problem };
}

const real = (folder: string): Promise<string> => realpath(folder).catch(() => folder);

async function isWithin(folder: string, cwd: string): Promise<boolean> {
  const path = relative(projectKey(await real(folder)), projectKey(await real(cwd)));
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

/**
 * Trusts a folder in pi's store, or forgets the decision about it. Agents in it were started under the old decision,
 * so each ends as soon as it is idle. Resolves to how many are still working.
 */
export async function changeTrust(
  path: string,
  answers: Map<string, boolean>,
  sessions: HostedSession[],
  { folder, trusted }: { folder: string; trusted: true | undefined },
): Promise<number> {
  const key = trusted ? await realpath(folder) : folder;
  await editJson(path, (json) => {
    json[key] = trusted;
  });
  for (const cwd of [...answers.keys()]) if (await isWithin(folder, cwd)) answers.delete(cwd);
  let stillWorking = 0;
  for (const session of sessions) {
    if (!session.agent.exists || !(await isWithin(folder, session.view.state.cwd))) continue;
    if (session.activity) stillWorking++;
    await onceIdle(session, () => session.agent.retire());
  }
  return stillWorking;
}

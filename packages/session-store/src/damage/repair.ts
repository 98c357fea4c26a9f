import { constants } from "node:fs";
import { copyFile, readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { jsonLines, replaceFile } from "../changing/write.ts";
import type { Problem } from "../entries/reports.ts";
import { defaultFolderName } from "../listing/locations.ts";
import { SessionFile } from "../reading/session-file.ts";
import { type Diagnosis, diagnose } from "./diagnose.ts";
import { currentHeader, soundEntries } from "./sound-entries.ts";

export interface Repair {
  repaired: Problem[];
  /** The file as it was. `null` if nothing needed changing. */
  backup: string | null;
}

/** pi's folder names lose characters, so a lost project path is taken from a neighbour's header. */
async function neighboursProject(path: string): Promise<string> {
  const folder = dirname(path);
  for (const name of basename(folder).startsWith("--") ? await readdir(folder) : []) {
    await using neighbour = name.endsWith(".jsonl")
      ? await SessionFile.open(join(folder, name)).catch(() => undefined)
      : undefined;
    const cwd = neighbour?.header.cwd;
    if (cwd && defaultFolderName(cwd) === basename(folder)) return cwd;
  }
  return "";
}

/** Rewrites a file in the current format, and returns the path of the backup beside it. */
export async function rewriteSoundly(file: SessionFile, { tree, size }: Diagnosis): Promise<string> {
  const backup = `${file.path}.${new Date().toISOString().replace(/[:.]/g, "-")}.bak`;
  await copyFile(file.path, backup, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  const header = currentHeader(file, { cwd: file.header.cwd || (await neighboursProject(file.path)) });
  await replaceFile(file, size, jsonLines(header, soundEntries(file, tree)));
  return backup;
}

/** Makes a damaged file one that pi resumes with all the history that could be recovered. */
export async function repairSession(path: string): Promise<Repair> {
  await using file = await SessionFile.open(path);
  const diagnosis = await diagnose(file);
  return {
    repaired: diagnosis.problems,
    backup: diagnosis.problems.length > 0 ? await rewriteSoundly(file, diagnosis) : null,
  };
}

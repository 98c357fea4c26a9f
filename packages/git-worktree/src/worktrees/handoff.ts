import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { passiveGit } from "../git/repository.ts";
import { revealUntracked, withIndexCopy } from "../git/scratch.ts";
import { readStatus, WITH_IGNORED } from "../git/status.ts";
import { DIFF } from "../review/diff-format.ts";
import type { Handoff, WorktreeRecord } from "../types/index.ts";

export async function writeHandoff(record: WorktreeRecord, folder: string): Promise<Handoff> {
  const git = await passiveGit(record.path);
  const [head, status] = await Promise.all([git.text(["rev-parse", "HEAD"]), readStatus(git, WITH_IGNORED)]);
  const listed = (code: string): string[] => status.filter((entry) => entry.code === code).map(({ path }) => path);
  const patch = "changes.patch";
  await mkdir(folder, { recursive: true });
  const stat = await withIndexCopy(git, async (copy) => {
    await revealUntracked(copy);
    await copy.run([...DIFF, "--patch", "--binary", `--output=${resolve(folder, patch)}`, record.head, "--"]);
    return copy.text([...DIFF, "--stat", record.head, "--"]);
  });
  const { branch, head: base } = record;
  const handoff: Handoff = {
    version: 1,
    branch,
    base,
    head,
    stat,
    untracked: listed("??"),
    ignored: listed("!!"),
    patch,
  };
  await writeFileAtomic(join(folder, "manifest.json"), `${JSON.stringify(handoff, undefined, 2)}\n`);
  return handoff;
}

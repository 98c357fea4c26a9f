import { randomUUID } from "node:crypto";
import { constants, createReadStream, existsSync, renameSync, statSync } from "node:fs";
import { mkdir, open, realpath, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { SessionError } from "../errors.ts";
import type { SessionFile } from "../reading/session-file.ts";

type Chunks = AsyncIterable<string | Buffer>;

const WRITE_LENGTH = 256 * 1024;

export async function* jsonLines(header: object, ...groups: (AsyncIterable<object> | Iterable<object>)[]): Chunks {
  let text = `${JSON.stringify(header)}\n`;
  for (const group of groups) {
    for await (const value of group) {
      text += `${JSON.stringify(value)}\n`;
      if (text.length < WRITE_LENGTH) continue;
      yield text;
      text = "";
    }
  }
  yield text;
}

/** The file appears whole or not at all. `check` runs at the last moment, in the same tick as the rename. */
async function writeAtomically(path: string, chunks: Chunks, mode: number, check: () => void): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    {
      await using file = await open(temporary, constants.O_WRONLY | constants.O_CREAT | constants.O_EXCL, mode);
      for await (const chunk of chunks) await file.appendFile(chunk);
      await file.sync();
    }
    check();
    renameSync(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

export function refuseExisting(path: string): void {
  if (existsSync(path)) throw new Error(`${path} already exists, and was left as it is.`);
}

export function createFile(path: string, chunks: Chunks, mode = 0o600): Promise<void> {
  return writeAtomically(path, chunks, mode, () => refuseExisting(path));
}

/** `size` is how much of the file the new content accounts for. If it has grown since, nothing is changed. */
export async function replaceFile(file: SessionFile, size: number, chunks: Chunks): Promise<void> {
  const path = await realpath(file.path);
  const { mode, ino } = await file.handle.stat();
  await writeAtomically(path, chunks, mode, () => {
    const now = statSync(path);
    if (now.size !== size || now.ino !== ino)
      throw new SessionError("session_busy", `Something is writing to ${path}, so it was left as it is.`);
  });
}

export async function moveFile(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  try {
    refuseExisting(to);
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    await createFile(to, createReadStream(from));
    await rm(from);
  }
}

import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";

/** Atomically, and for this user only. */
export async function writeJson(path: string, value: unknown): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFileAtomic(path, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dirname, "../../shared/public-sessions");

/** Session files that other projects published. They are not part of the repository. */
export const samples = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => ({ name, path: join(folder, name) }));

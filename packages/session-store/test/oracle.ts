import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSessionContext, migrateSessionEntries, parseSessionEntries } from "@earendil-works/pi-coding-agent";

/** pi's own answer, through its pure functions: `SessionManager.open` could rewrite the file. */
export function piContext(path: string) {
  const entries = parseSessionEntries(readFileSync(path, "utf8"));
  migrateSessionEntries(entries);
  return buildSessionContext(entries.filter((entry) => entry.type !== "session")).messages;
}

const folder = join(import.meta.dirname, "../../../../shared/public-sessions");

/** Session files that other projects published. They are not part of the repository. */
export const samples = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => ({ name, path: join(folder, name) }));

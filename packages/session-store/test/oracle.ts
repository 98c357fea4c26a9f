import { readFileSync } from "node:fs";
import { buildSessionContext, migrateSessionEntries, parseSessionEntries } from "@earendil-works/pi-coding-agent";

/** pi's own answer, through its pure functions: `SessionManager.open` could rewrite the file. */
export function piContext(path: string) {
  const entries = parseSessionEntries(readFileSync(path, "utf8"));
  migrateSessionEntries(entries);
  return buildSessionContext(entries.filter((entry) => entry.type !== "session")).messages;
}

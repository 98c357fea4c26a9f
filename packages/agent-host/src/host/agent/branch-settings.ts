import { MODE_ENTRY_TYPE, recordedMode } from "@pi-workbench/policy/types";
import { openSession, type PlacedEntry } from "@pi-workbench/session-store";
import { PRESET_ENTRY_TYPE, presetIn } from "../../protocol/agent.ts";
import type { Choice } from "../../protocol/engine-table.ts";
import { wholeLines } from "./raw-lines.ts";

export type BranchSettings = Pick<Choice, "mode" | "toolPreset">;

function addOlder(found: BranchSettings, { entry }: PlacedEntry): void {
  if (entry.type !== "custom") return;
  found.mode ??= recordedMode([entry]);
  found.toolPreset ??= presetIn(entry);
}

/** What these entries, oldest first, last recorded. */
export function settingsIn(entries: PlacedEntry[]): BranchSettings {
  const found: BranchSettings = {};
  for (const placed of entries.toReversed()) addOlder(found, placed);
  return found;
}

/** Most sessions record neither setting, and a search of the bytes shows that without parsing any. */
export async function settingsOfBranch(path: string): Promise<BranchSettings> {
  let hasMode = false;
  let hasPreset = false;
  for await (const lines of wholeLines(path)) {
    hasMode ||= lines.includes(`"${MODE_ENTRY_TYPE}"`);
    hasPreset ||= lines.includes(`"${PRESET_ENTRY_TYPE}"`);
  }
  const found: BranchSettings = {};
  await using session = await openSession(path);
  for await (const placed of session.walk()) {
    addOlder(found, placed);
    if ((found.mode || !hasMode) && (found.toolPreset || !hasPreset)) break;
  }
  return found;
}

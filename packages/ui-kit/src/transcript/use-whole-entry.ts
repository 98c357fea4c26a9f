import type { SessionEntry } from "@pi-workbench/session-store/entries";
import { useEffect, useState } from "react";
import type { TranscriptEntry } from "./rows.ts";

export type LoadEntry = (at: number) => Promise<SessionEntry>;

/** The entry as given, and once `wanted`, with whatever was clipped from it. */
export function useWholeEntry(
  source: TranscriptEntry | undefined,
  wanted: boolean,
  load?: LoadEntry,
): SessionEntry | undefined {
  const [whole, setWhole] = useState<{ at: number; entry: SessionEntry }>();
  const missingAt = wanted && source?.clipped && whole?.at !== source.at ? source.at : undefined;
  useEffect(() => {
    // If it can't be loaded, the clipped entry stays on show.
    if (missingAt !== undefined)
      load?.(missingAt).then(
        (entry) => setWhole({ at: missingAt, entry }),
        () => {},
      );
  }, [missingAt, load]);
  return whole && whole.at === source?.at ? whole.entry : source?.entry;
}

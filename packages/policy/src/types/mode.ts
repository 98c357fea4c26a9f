import * as z from "zod";

export const modeSchema = z.enum(["plan", "ask", "full"]);
export type Mode = z.infer<typeof modeSchema>;

/** The `customType` of the session entry that records a mode, with `data: { mode }`. */
export const MODE_ENTRY_TYPE = "desktop_agent_mode";

type Entries = readonly { type: string; customType?: unknown; data?: unknown }[];
const entryData = z.object({ mode: modeSchema });

/** The mode that a branch's entries, oldest first, last recorded. Anyone can write a file: act on `modeOf`. */
export function recordedMode(branch: Entries): Mode | undefined {
  const last = branch.findLast(
    ({ type, customType, data }) =>
      type === "custom" && customType === MODE_ENTRY_TYPE && entryData.safeParse(data).success,
  );
  return last && entryData.parse(last.data).mode;
}

/** The mode of a branch: Ask by default, and Full only where this user granted it. */
export function modeOf(branch: Entries, { fullGranted }: { fullGranted: boolean }): Mode {
  const mode = recordedMode(branch) ?? "ask";
  return mode === "full" && !fullGranted ? "ask" : mode;
}

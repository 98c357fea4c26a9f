import { basename, dirname, join } from "node:path";
import type { Records } from "../storage/records.ts";
import type { WorktreePhase, WorktreeRecord } from "../types/index.ts";

export type Ledger = Records<WorktreeRecord>;

/** Each step is written down before it is taken, so that the next process knows what a dead one was doing. */
export function enterPhase(ledger: Ledger, record: WorktreeRecord, phase: WorktreePhase): Promise<void> {
  record.phase = phase;
  return ledger.write(record);
}

/** Where the folder goes while it is being removed, or once it is discarded: beside it, so on the same disk. */
export const asideOf = ({ path, id }: WorktreeRecord): string => join(dirname(path), `.${basename(path)}.${id}`);

export const markerOf = ({ id }: WorktreeRecord): string => `pi-workbench: created ${id}`;

export const MARKER_FILE = "pi-workbench-owner";

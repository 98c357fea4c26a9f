import { method, returns } from "@pi-workbench/agent-host/protocol";
import type { MemoryStats, Note, Settings } from "@pi-workbench/capabilities/types";
import * as z from "zod";

const inProject = z.object({ project: z.string().min(1) });
const ofNote = inProject.extend({ id: z.int() });

export const capabilitiesTable = {
  /** With a `problem`, the file could not be read and the settings are the defaults. */
  "capabilities.settings": method(z.object({}), returns<{ settings: Settings; problem?: string }>()),
  "capabilities.change": method(z.object({ change: z.record(z.string(), z.unknown()) }), returns<Settings>()),
  /** The best matches or, with no query, the newest. */
  "memory.list": method(
    inProject.extend({ query: z.string().max(4000), limit: z.int().min(1).max(2000) }),
    returns<{ notes: Note[]; stats: MemoryStats }>(),
  ),
  "memory.add": method(inProject.extend({ text: z.string() }), returns<Note[]>()),
  "memory.edit": method(ofNote.extend({ was: z.string(), text: z.string() }), returns<void>()),
  "memory.forget": method(ofNote, returns<Note>()),
  "memory.restore": method(ofNote, returns<Note>()),
  "memory.setEnabled": method(inProject.extend({ enabled: z.boolean() }), returns<void>()),
};

export type CapabilitiesTable = typeof capabilitiesTable;

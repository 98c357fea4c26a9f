import * as z from "zod";
import type { EngineOptions } from "./engine-options.ts";
import { type ExtensionActionResult, extensionAction } from "./extension-ui.ts";
import { apiKeyParams, promptParams } from "./host-table.ts";
import { type LiveDelta, type LiveState, mergeLive, reduceLive } from "./live-state.ts";
import { type Catalog, modelRef, thinkingLevel } from "./models.ts";
import { answer } from "./requests.ts";
import { type Folding, method, returns, topic } from "./table.ts";

/** Entries reach the host through the file, so the engine only says how far to read. */
export interface Saved {
  type: "saved";
  path: string;
  size: number;
  /** The streamed reply is among the new entries. */
  endsReply?: boolean;
  /** This prompt is among the new entries. */
  clientId?: string;
}

export type EngineDelta = LiveDelta | Saved | { type: "trustDecided"; trusted: boolean };

export const engineFolding: Folding<LiveState, EngineDelta> = {
  merge: mergeLive,
  reduce(state, delta) {
    if (delta.type === "saved") return delta.endsReply ? { ...state, reply: [] } : state;
    return delta.type === "trustDecided" ? state : reduceLive(state, delta);
  },
};

const nothing = z.object({});
const configured = z.object({ agentDir: z.string(), options: z.custom<EngineOptions>() });

const startParams = configured.extend({
  id: z.string(),
  cwd: z.string(),
  /** Null starts a new session in `sessionDir`. */
  path: z.string().nullable(),
  sessionDir: z.string(),
  earlierTrust: z.boolean().optional(),
  model: modelRef.optional(),
  thinkingLevel: thinkingLevel.optional(),
});

const annotation = z.union([z.object({ name: z.string() }), z.object({ entryId: z.string(), label: z.string() })]);

export type Annotation = z.infer<typeof annotation>;
export type EngineConfig = z.infer<typeof configured>;
export type StartParams = z.infer<typeof startParams>;

export const engineTable = {
  live: topic(nothing, engineFolding),

  start: method(startParams),
  prompt: method(z.object(promptParams)),
  stop: method(nothing),
  answer: method(z.object({ requestId: z.string(), answer })),
  setModel: method(z.object({ model: modelRef })),
  setThinkingLevel: method(z.object({ level: thinkingLevel })),
  annotate: method(annotation),
  extension: method(z.object({ action: extensionAction }), returns<ExtensionActionResult>()),
  reloadModels: method(nothing),

  catalog: method(configured, returns<Catalog>()),
  saveKey: method(configured.extend(apiKeyParams)),
};

export type EngineTable = typeof engineTable;

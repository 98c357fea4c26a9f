import { modeSchema, ruleSchema } from "@pi-workbench/policy/types";
import * as z from "zod";
import { type Inspection, type Navigated, type Rule, type SlashCommand, toolPreset } from "./agent.ts";
import type { EngineOptions } from "./engine-options.ts";
import { type ExtensionActionResult, extensionAction } from "./extension-ui.ts";
import { completionParams } from "./host-table.ts";
import { type LiveDelta, type LiveState, mergeLive, reduceLive } from "./live-state.ts";
import { type Catalog, modelRef, thinkingLevel } from "./models.ts";
import { actionParams } from "./published.ts";
import { answer } from "./requests.ts";
import { type JobProgress, jobRequest } from "./setup.ts";
import { type EngineWork, replaced } from "./setup-table.ts";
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

export type TurnEvent =
  | { kind: "started"; entryId: string; prompt: string }
  | { kind: "toolWaits"; id: number; paths?: string[] | undefined }
  | { kind: "toolEnded"; id: number }
  /** Neither the agent nor a child that may write in its folder is at work. */
  | { kind: "ended" };

/** What only the host needs to know. */
export type EngineReport =
  | { type: "trustDecided"; cwd: string; trusted: boolean }
  | { type: "rulesAllowed"; rules: Rule[] }
  | { type: "turn"; event: TurnEvent }
  /** Comes just before the run turns idle. */
  | { type: "settled"; succeeded: boolean }
  /** Whether a command has left processes running, or an extension has work in hand. */
  | { type: "background"; active: boolean }
  /** The file was removed while the session was idle. */
  | { type: "fileGone" }
  /** A terminal is taking the session over. */
  | { type: "askedToLeave" }
  /** An extension replaced the session. Every later delta is about this one. */
  | { type: "moved"; id: string; cwd: string; path: string | null };

export type EngineDelta = LiveDelta | Saved | EngineReport;

const REPORTS: Record<EngineReport["type"], true> = {
  trustDecided: true,
  rulesAllowed: true,
  turn: true,
  settled: true,
  background: true,
  fileGone: true,
  askedToLeave: true,
  moved: true,
};
export const isReport = (delta: EngineDelta): delta is EngineReport => delta.type in REPORTS;

export const engineFolding: Folding<LiveState, EngineDelta> = {
  merge: mergeLive,
  reduce(state, delta) {
    if (delta.type === "saved") return delta.endsReply ? { ...state, reply: [] } : state;
    return isReport(delta) ? state : reduceLive(state, delta);
  },
};

const nothing = z.object({});
const configured = z.object({ agentDir: z.string(), options: z.custom<EngineOptions>() });

const engineCall = configured.extend({ cwd: z.string().optional(), earlierTrust: z.boolean().optional() });

/** What the user picked while there was no engine. */
export const choice = z.object({ model: modelRef, thinkingLevel, mode: modeSchema, toolPreset }).partial();

const startParams = configured.extend({
  id: z.string(),
  cwd: z.string(),
  /** Null starts a new session in `sessionDir`. */
  path: z.string().nullable(),
  sessionDir: z.string(),
  earlierTrust: z.boolean().optional(),
  sessionRules: z.array(ruleSchema),
  reportsTurns: z.boolean().optional(),
  ...choice.shape,
});

const promptParams = z.object({
  clientId: z.string(),
  text: z.string(),
  images: z.array(z.object({ path: z.string(), mimeType: z.string() })),
  replaces: z.string().optional(),
});

const annotation = z.union([z.object({ name: z.string() }), z.object({ entryId: z.string(), label: z.string() })]);

export type Annotation = z.infer<typeof annotation>;
export type Choice = z.infer<typeof choice>;
export type PromptParams = z.infer<typeof promptParams>;
export type EngineConfig = z.infer<typeof configured>;
export type EngineCall = z.infer<typeof engineCall>;
export type StartParams = z.infer<typeof startParams>;

export const engineTable = {
  live: topic(nothing, engineFolding),

  start: method(startParams),
  prompt: method(promptParams),
  stop: method(nothing),
  answer: method(z.object({ requestId: z.string(), answer })),
  setModel: method(z.object({ model: modelRef })),
  setThinkingLevel: method(z.object({ level: thinkingLevel })),
  setMode: method(z.object({ mode: modeSchema })),
  setToolPreset: method(z.object({ preset: toolPreset })),
  commands: method(nothing, returns<SlashCommand[]>()),
  inspect: method(nothing, returns<Inspection>()),
  compact: method(z.object({ instructions: z.string().optional() })),
  reload: method(nothing),
  releaseTool: method(z.object({ id: z.int() })),
  complete: method(z.object(completionParams), returns<string>()),
  navigate: method(z.object({ entryId: z.string(), summarize: z.boolean().optional() }), returns<Navigated>()),
  annotate: method(annotation),
  extension: method(z.object({ action: extensionAction }), returns<ExtensionActionResult>()),
  act: method(z.object(actionParams), returns<unknown>()),
  reloadModels: method(configured),

  catalog: method(configured, returns<Catalog>()),
  /** Null if the answer needs a trusted project's code, and the engine is not `disposable`. */
  projectCommands: method(
    configured.extend({ cwd: z.string(), earlierTrust: z.boolean().optional(), disposable: z.boolean() }),
    returns<SlashCommand[] | null>(),
  ),
  /** Whether the folder has anything that pi loads only from a trusted project. */
  needsTrust: method(z.object({ cwd: z.string() }), returns<boolean>()),
  setup: method(engineCall.extend({ name: z.custom<keyof EngineWork>(), params: z.unknown() }), returns<unknown>()),
  job: topic(nothing, replaced<JobProgress>()),
  runJob: method(engineCall.extend({ request: jobRequest })),
  answerJob: method(z.object({ questionId: z.string(), answer: z.string() })),
};

export type EngineTable = typeof engineTable;

import { modeSchema, ruleSchema } from "@pi-workbench/policy/types";
import * as z from "zod";
import {
  type Inspection,
  type Navigated,
  type Rule,
  type SessionStats,
  type SlashCommand,
  toolPreset,
} from "./agent.ts";
import { type Attachment, draft, isBlank, promptText } from "./composer.ts";
import { type ExtensionActionResult, extensionAction } from "./extension-ui.ts";
import { inSession, libraryTable } from "./library-table.ts";
import { type CatalogState, modelRef, thinkingLevel } from "./models.ts";
import { actionParams } from "./published.ts";
import { answer } from "./requests.ts";
import { sessionFolding } from "./session-state.ts";
import { preferencesTable, replaced, setupTable } from "./setup-table.ts";
import { method, returns, topic } from "./table.ts";
import { terminalsTable } from "./terminals.ts";

const nothing = z.object({});
const inProject = z.object({ cwd: z.string().min(1) });
const message = inSession.extend({
  ...draft.shape,
  /** Sending the same id again returns the first call's outcome. */
  clientId: z.string().min(1).max(100),
});
const inQueue = inSession.extend({ revision: z.int(), id: z.string() });
const EMPTY = "It is empty.";

export const completionParams = { instructions: promptText, text: promptText };

const composerTable = {
  "session.setDraft": method(inSession.extend({ ...draft.shape, origin: z.string().max(100) })),
  "session.markRead": method(inSession),
  "queue.add": method(message.refine((item) => !isBlank(item), EMPTY)),
  "queue.edit": method(inQueue.extend({ text: promptText })),
  "queue.remove": method(inQueue),
  "queue.move": method(inQueue.extend({ index: z.int().nonnegative() })),
  "queue.resume": method(inSession),
  "attachments.add": method(
    z.object({ name: z.string().max(1000), mimeType: z.string().max(200), base64: z.string() }),
    returns<Attachment>(),
  ),
  "attachments.read": method(z.object({ id: z.uuid() }), returns<{ base64: string }>()),
};

const agentTable = {
  "session.prepare": method(inSession),
  "session.setModel": method(inSession.extend({ model: modelRef })),
  "session.setThinkingLevel": method(inSession.extend({ level: thinkingLevel })),
  "session.setMode": method(inSession.extend({ mode: modeSchema })),
  "session.setToolPreset": method(inSession.extend({ preset: toolPreset })),
  "session.commands": method(inSession, returns<SlashCommand[]>()),
  "session.compact": method(inSession.extend({ instructions: promptText.optional() })),
  "session.reload": method(inSession),
  "session.act": method(inSession.extend(actionParams), returns<unknown>()),
  "session.complete": method(inSession.extend(completionParams), returns<string>()),
  "session.navigate": method(
    inSession.extend({ entryId: z.string(), summarize: z.boolean().optional() }),
    returns<Navigated>(),
  ),
  "session.stats": method(inSession, returns<SessionStats>()),
  "session.inspect": method(inSession, returns<Inspection>()),
  "rules.list": method(inProject, returns<Rule[]>()),
  "rules.revoke": method(inProject.extend({ rule: ruleSchema })),
};

export const hostTable = {
  ...libraryTable,
  ...composerTable,
  ...agentTable,
  ...terminalsTable,
  ...preferencesTable,
  ...setupTable,
  session: topic(inSession, sessionFolding),
  catalog: topic(nothing, replaced<CatalogState>()),

  "session.create": method(
    z.object({ cwd: z.string().min(1), id: z.uuid().optional() }),
    returns<{ id: string; cwd: string }>(),
  ),
  "session.prompt": method(
    message
      .extend({ replaces: z.string().optional() })
      .refine((prompt) => prompt.replaces !== undefined || !isBlank(prompt), EMPTY),
  ),
  "session.stop": method(inSession),
  "session.answer": method(inSession.extend({ requestId: z.string(), answer })),
  "session.extension": method(inSession.extend({ action: extensionAction }), returns<ExtensionActionResult>()),
  "session.dismissNotice": method(inSession.extend({ noticeId: z.string() })),
  "engines.warmUp": method(nothing),
};

export type ComposerTable = typeof composerTable;
export type AgentTable = typeof agentTable;
export type HostTable = typeof hostTable;

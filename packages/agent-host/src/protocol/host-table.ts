import * as z from "zod";
import { type ExtensionActionResult, extensionAction } from "./extension-ui.ts";
import { inSession, libraryTable } from "./library-table.ts";
import { catalogFolding, modelRef, thinkingLevel } from "./models.ts";
import { answer } from "./requests.ts";
import { sessionFolding } from "./session-state.ts";
import { method, returns, topic } from "./table.ts";

export const MAX_PROMPT_LENGTH = 4_000_000;

const nothing = z.object({});

export const promptParams = {
  /** Sending the same id again returns the first call's outcome. */
  clientId: z.string().min(1).max(100),
  text: z
    .string()
    .max(MAX_PROMPT_LENGTH, "A prompt can have at most 4,000,000 characters.")
    .regex(/\S/, "It is empty."),
};
export const apiKeyParams = { provider: z.string(), key: z.string().trim().min(1) };

export const hostTable = {
  ...libraryTable,
  session: topic(inSession, sessionFolding),
  catalog: topic(nothing, catalogFolding),

  "session.create": method(
    z.object({ cwd: z.string().min(1), id: z.uuid().optional() }),
    returns<{ id: string; cwd: string }>(),
  ),
  "session.prompt": method(inSession.extend(promptParams)),
  "session.stop": method(inSession),
  "session.answer": method(inSession.extend({ requestId: z.string(), answer })),
  "session.setModel": method(inSession.extend({ model: modelRef })),
  "session.setThinkingLevel": method(inSession.extend({ level: thinkingLevel })),
  "session.extension": method(inSession.extend({ action: extensionAction }), returns<ExtensionActionResult>()),
  "session.dismissNotice": method(inSession.extend({ noticeId: z.string() })),

  "engines.warmUp": method(nothing),
  "models.saveKey": method(z.object(apiKeyParams)),
  "models.addServer": method(z.object({ url: z.string().trim().min(1) }), returns<{ provider: string }>()),
};

export type HostTable = typeof hostTable;

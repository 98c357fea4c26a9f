import type { SessionEntry } from "@pi-workbench/session-store/entries";
import * as z from "zod";
import { catalogFolding, modelRef, thinkingLevel } from "./models.ts";
import { answer } from "./requests.ts";
import { sessionListFolding } from "./session-list.ts";
import { sessionFolding, type TranscriptPage } from "./session-state.ts";
import { method, returns, topic } from "./table.ts";

export const MAX_PROMPT_LENGTH = 4_000_000;

const nothing = z.object({});
/** A session's id or, to tell apart two files with one id, its path. */
const inSession = z.object({ session: z.string().min(1) });
const offset = z.int().nonnegative();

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
  sessions: topic(nothing, sessionListFolding),
  session: topic(inSession, sessionFolding),
  catalog: topic(nothing, catalogFolding),

  "session.create": method(
    z.object({ cwd: z.string().min(1), id: z.uuid().optional() }),
    returns<{ id: string; cwd: string }>(),
  ),
  "session.history": method(
    inSession.extend({ before: offset, limit: z.int().min(1).max(1000).default(100) }),
    returns<TranscriptPage>(),
  ),
  "session.entry": method(inSession.extend({ at: offset }), returns<SessionEntry>()),
  "session.prompt": method(inSession.extend(promptParams)),
  "session.stop": method(inSession),
  "session.answer": method(inSession.extend({ requestId: z.string(), answer })),
  "session.setModel": method(inSession.extend({ model: modelRef })),
  "session.setThinkingLevel": method(inSession.extend({ level: thinkingLevel })),
  "session.dismissNotice": method(inSession.extend({ noticeId: z.string() })),

  "engines.warmUp": method(nothing),
  "models.saveKey": method(z.object(apiKeyParams)),
  "models.addServer": method(z.object({ url: z.string().trim().min(1) }), returns<{ provider: string }>()),
};

export type HostTable = typeof hostTable;

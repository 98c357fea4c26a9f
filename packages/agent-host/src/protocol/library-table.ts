// The rows that work on sessions as files. None of them starts an engine.
import type {
  Problem,
  SearchHit,
  Segment,
  SessionEntry,
  SessionSummary,
  TrashedSession,
  TreeNode,
  UsageReport,
} from "@pi-workbench/session-store/entries";
import * as z from "zod";
import { sessionListFolding } from "./session-list.ts";
import type { TranscriptPage } from "./session-state.ts";
import { method, returns, topic } from "./table.ts";

/** A session's id or, to tell apart two files with one id, its path. */
export const inSession = z.object({ session: z.string().min(1) });

const offset = z.int().nonnegative();
const folder = z.string().min(1);
/** While the first index is built, answer after this long with the part that is done. Otherwise wait for all of it. */
const waitMs = z.int().min(0).max(60_000).optional();
const period = { project: z.string().optional(), since: z.number().optional(), until: z.number().optional() };
const inTrash = z.object({ trashId: z.string() });

export interface SessionRef {
  id: string;
  path: string;
  cwd: string;
}

export interface Outline {
  segments: Segment[];
  /** Whether this is the branch that the session continues from. */
  active: boolean;
  /** By entry id. */
  labels: Record<string, string>;
}

export const libraryTable = {
  sessions: topic(z.object({}), sessionListFolding),

  "sessions.list": method(z.object({ limit: z.int().positive().optional() }), returns<SessionSummary[]>()),
  "sessions.search": method(
    z.object({
      query: z.string(),
      limit: z.int().min(1).max(1000).default(50),
      role: z.enum(["user", "assistant", "tool", "name"]).optional(),
      path: z.string().optional(),
      ...period,
      waitMs,
    }),
    returns<SearchHit[]>(),
  ),
  "sessions.usage": method(z.object({ ...period, waitMs }), returns<UsageReport>()),
  "sessions.import": method(z.object({ name: z.string(), base64: z.string() }), returns<SessionRef>()),

  "session.history": method(
    inSession.extend({
      before: offset.optional(),
      from: offset.optional(),
      limit: z.int().min(1).max(1000).default(100),
    }),
    returns<TranscriptPage>(),
  ),
  "session.entry": method(inSession.extend({ at: offset }), returns<SessionEntry>()),
  "session.outline": method(inSession.extend({ through: offset.optional() }), returns<Outline>()),
  "session.find": method(
    inSession.extend({ text: z.string().min(1).max(1000), through: offset.optional() }),
    returns<number[]>(),
  ),
  "session.tree": method(inSession, returns<readonly TreeNode[]>()),
  "session.check": method(inSession.extend({ maxBytes: offset.optional() }), returns<Problem[]>()),
  "session.export": method(
    inSession.extend({
      format: z.enum(["md", "html", "json"]),
      theme: z.enum(["light", "dark"]).optional(),
      preview: z.boolean().default(false),
    }),
    returns<{ text: string; complete: boolean }>(),
  ),

  "session.rename": method(inSession.extend({ name: z.string().max(1000) })),
  "session.label": method(inSession.extend({ entryId: z.string(), label: z.string().max(1000) })),
  "session.fork": method(inSession.extend({ entryId: z.string() }), returns<SessionRef>()),
  "session.clone": method(inSession.extend({ cwd: folder.optional() }), returns<SessionRef>()),
  "session.relocate": method(inSession.extend({ cwd: folder }), returns<SessionRef>()),
  "session.archive": method(inSession.extend({ archived: z.boolean() })),
  "session.pin": method(inSession.extend({ pinned: z.boolean() })),
  "session.repair": method(inSession, returns<{ backup: string | null }>()),
  "session.delete": method(inSession, returns<TrashedSession>()),

  "trash.list": method(z.object({}), returns<TrashedSession[]>()),
  "trash.restore": method(inTrash, returns<SessionRef>()),
  "trash.purge": method(inTrash),
};

export type LibraryTable = typeof libraryTable;

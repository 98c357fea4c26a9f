import type { PlacedEntry } from "@pi-workbench/session-store/entries";
import type { Attachment, DraftState, QueueState } from "./composer.ts";
import { type LiveDelta, type LiveState, mergeLive, reduceLive } from "./live-state.ts";
import { withStreamedText } from "./streamed-text.ts";
import type { Folding } from "./table.ts";

export interface TranscriptEntry extends PlacedEntry {
  /** Long output or image data was left out. `session.entry` returns the whole entry. */
  clipped?: true;
}

export interface TranscriptPage {
  /** Oldest first. */
  entries: TranscriptEntry[];
  hasEarlier: boolean;
}

export interface PendingPrompt {
  clientId: string;
  text: string;
  attachments?: Attachment[];
}

interface SessionFacts {
  id: string;
  cwd: string;
  /** Null until a new session's first prompt is saved. */
  path: string | null;
  folderMissing: boolean;
  /** The file was deleted, moved or rewritten. Subscribe again to get the session as it is now. */
  gone: boolean;
  /** Without one, the next prompt must wait for an engine, which `engines.warmUp` can start early. */
  hasEngine: boolean;
  /** Accepted, and not yet in the file. */
  pending: PendingPrompt[];
  draft: DraftState;
  queue: QueueState;
  /** For a moment after an extension has replaced this session: the id of the one to show instead. */
  movedTo: string | null;
}

export interface SessionState extends SessionFacts, TranscriptPage, LiveState {}

export type SessionDelta =
  | LiveDelta
  | { type: "facts"; facts: Partial<SessionFacts> }
  | { type: "appended"; entries: TranscriptEntry[] }
  /** The streamed reply, now an entry. Its text is not sent again: see `withoutStreamedText`. */
  | { type: "replySaved"; entry: TranscriptEntry }
  | { type: "replaced"; page: TranscriptPage };

export const sessionFolding: Folding<SessionState, SessionDelta> = {
  merge: mergeLive,
  reduce(state, delta) {
    if (delta.type === "facts") return { ...state, ...delta.facts };
    if (delta.type === "appended") return { ...state, entries: [...state.entries, ...delta.entries] };
    if (delta.type === "replySaved")
      return { ...state, reply: [], entries: [...state.entries, withStreamedText(delta.entry, state.reply)] };
    if (delta.type === "replaced") return { ...state, ...delta.page };
    return reduceLive(state, delta);
  },
};

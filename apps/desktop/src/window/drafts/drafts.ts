// The host keeps drafts. The window keeps a copy of its own only until the host has said that it has it.
import type { Draft, DraftState } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { client } from "../connection/host.ts";
import { keep, kept } from "./storage.ts";

const SAVE_AFTER_MS = 300;
const EMPTY: Draft = { text: "", attachments: [] };
const origin = crypto.randomUUID();

const useDrafts = create<ReadonlyMap<string, Draft>>(() => new Map());
const unsaved = new Map<string, number>();
/** By session, for those that have no file yet. */
export const foldersOfNew = new Map<string, string>();

/** A host forgets a new session whose draft never reached it. This is the folder to start that session in again. */
export const folderOfStrandedDraft = (session: string): string | undefined =>
  kept<{ cwd?: string }>(`draft:${session}`)?.cwd;

export const draftOf = (session: string): Draft => useDrafts.getState().get(session) ?? EMPTY;
export const useWholeDraft = (session: string): Draft => useDrafts((drafts) => drafts.get(session) ?? EMPTY);
export const useDraft = (session: string): string => useWholeDraft(session).text;

const show = (session: string, draft: Draft): void =>
  useDrafts.setState((drafts) => new Map(drafts).set(session, draft), true);

async function save(session: string): Promise<void> {
  const draft = draftOf(session);
  await client.call("session.setDraft", { session, ...draft, origin });
  if (draftOf(session) !== draft) return;
  unsaved.delete(session);
  keep(`draft:${session}`, undefined);
}

export function changeDraft(session: string, changes: Partial<Draft>): void {
  const draft = { ...draftOf(session), ...changes };
  show(session, draft);
  keep(`draft:${session}`, { ...draft, cwd: foldersOfNew.get(session) });
  clearTimeout(unsaved.get(session));
  // A failed save is made again when the session's next snapshot arrives.
  unsaved.set(
    session,
    window.setTimeout(() => save(session).catch(() => {}), draft.text ? SAVE_AFTER_MS : 0),
  );
}

export const setDraft = (session: string, text: string): void => changeDraft(session, { text });

/** Puts what was not delivered back, ahead of whatever has been typed since. */
export function restoreDraft(session: string, returned: Draft): void {
  const { text, attachments } = draftOf(session);
  changeDraft(session, {
    text: [returned.text, text].filter(Boolean).join("\n\n"),
    attachments: [
      ...returned.attachments.filter(({ id }) => !attachments.some((other) => other.id === id)),
      ...attachments,
    ],
  });
}

/** The host's draft wins, unless this window has edits that the host has not seen. */
export function adoptDraft(
  session: string,
  { text, attachments, origin: author }: DraftState,
  isSnapshot: boolean,
): void {
  // The echo of a save, which must not cause another.
  if (author === origin && !isSnapshot) return;
  const mine = unsaved.has(session) ? draftOf(session) : isSnapshot ? kept<Draft>(`draft:${session}`) : undefined;
  if (!mine) {
    show(session, { text, attachments });
    return;
  }
  changeDraft(session, mine);
  // The host itself puts back a prompt that it could not deliver.
  if (author === "" && !mine.text.includes(text))
    restoreDraft(session, {
      text: text.endsWith(mine.text) ? text.slice(0, text.length - mine.text.length).trimEnd() : text,
      attachments,
    });
}

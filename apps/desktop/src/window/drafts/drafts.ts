// One storage key per draft, so that two tabs never overwrite each other's.
import { create } from "zustand";

const PREFIX = "draft:";

const useEdited = create<Record<string, string | undefined>>(() => ({}));

const read = (edited: Record<string, string | undefined>, session: string): string =>
  edited[PREFIX + session] ?? localStorage.getItem(PREFIX + session) ?? "";

export const useDraft = (session: string): string => useEdited((edited) => read(edited, session));

export function store(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    // Over the browser's quota. The text is still in memory, for as long as the page is.
  }
}

export function setDraft(session: string, text: string): void {
  useEdited.setState({ [PREFIX + session]: text });
  store(PREFIX + session, text);
}

/** Puts a prompt that was not delivered back, ahead of whatever has been typed since. */
export function restoreDraft(session: string, text: string): void {
  setDraft(session, [text, read(useEdited.getState(), session)].filter(Boolean).join("\n\n"));
}

window.addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(PREFIX)) useEdited.setState({ [key]: newValue ?? "" });
});

// A new session is only in the host's memory until its first prompt. Remembering it here lets its draft
// outlive that host, and brings "New session" back to the same draft.
import { client } from "../connection/host.ts";

const PREFIX = "unsaved:";

const keyOf = (id: string): string | undefined =>
  Object.keys(localStorage).find((key) => key.startsWith(PREFIX) && localStorage.getItem(key) === id);

export async function createSession(folder: string): Promise<string> {
  const { id } = await client.call("session.create", {
    cwd: folder,
    id: localStorage.getItem(PREFIX + folder) ?? undefined,
  });
  localStorage.setItem(PREFIX + folder, id);
  return id;
}

export function unsavedFolder(id: string): string | undefined {
  return keyOf(id)?.slice(PREFIX.length);
}

export function markSaved(id: string): void {
  const key = keyOf(id);
  if (key) localStorage.removeItem(key);
}

import { useEffect, useState } from "react";
import { client } from "../connection/host.ts";

const MAX_WATCHED = 200;
/** The host reports a change once it has settled, and the next watch knows nothing of one from before it began. */
const OVERLAP_MS = 1000;

/** A number that changes when the files may have: in `folders`, by a tool, or while the user was in another window. */
export function useRevision(session: string, folders: string[] = []): number {
  const [revision, setRevision] = useState(0);
  const watched = JSON.stringify([...new Set(folders)].slice(0, MAX_WATCHED));
  useEffect(() => {
    const bump = (): void => setRevision((last) => last + 1);
    const unsubscribe = client.subscribe(
      "workspace.revision",
      { session, folders: JSON.parse(watched) },
      // A snapshot counts too, if something changed before it was sent.
      { next: (changes) => changes > 0 && bump() },
    );
    window.addEventListener("focus", bump);
    return () => {
      setTimeout(unsubscribe, OVERLAP_MS);
      window.removeEventListener("focus", bump);
    };
  }, [session, watched]);
  return revision;
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

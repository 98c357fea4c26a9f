import { client } from "../connection/host.ts";
import { showToast } from "../shell/overlays.tsx";
import { words } from "../workspace/words.ts";

/** Puts back the files that a rewind or revert changed. */
export async function undo(session: string, id: string): Promise<void> {
  const result = await client.call("checkpoints.undo", { session, id });
  if (!result.done) throw new Error(words().undoConflict(result.conflicts));
  showToast({ level: "info", message: words().undone });
}

import type { ImageContent } from "@earendil-works/pi-ai";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { contentImages } from "@pi-workbench/session-store/entries";
import { ProtocolError } from "../../protocol/errors.ts";
import { refuseIfBusy } from "../session/actions.ts";
import type { SessionParts } from "../session/engine-session.ts";
import { saveBranch } from "./navigate.ts";

/** Branches from just above a prompt, and calls `send` with that prompt's images. */
export async function resend(
  session: AgentSession,
  { modes, presets }: SessionParts,
  entryId: string,
  send: (images: ImageContent[]) => Promise<void>,
): Promise<void> {
  refuseIfBusy(session, "resend a message");
  const manager = session.sessionManager;
  const entry = manager.getEntry(entryId);
  if (entry?.type !== "message" || entry.message.role !== "user")
    throw new ProtocolError("not_found", `This session has no prompt "${entryId}".`);
  const { content } = entry.message;
  const [mode, preset, leaf] = [modes.current, presets.current, manager.getLeafEntry()];
  if ((await session.navigateTree(entryId)).cancelled)
    throw new ProtocolError("cancelled", "An extension kept the session on its branch.");

  try {
    // The message goes out under what the composer shows, not under what the older turn had.
    presets.set(session, preset);
    await modes.set(session, mode);
    await send(contentImages(content));
  } catch (error) {
    // By hand, because pi refuses to navigate while a stopped prompt is still in a hook.
    if (leaf && session.isIdle) {
      const oldLeafId = manager.getLeafId();
      manager.branch(leaf.id);
      session.refreshContext();
      await session.extensionRunner.emit({ type: "session_tree", oldLeafId, newLeafId: leaf.id });
    }
    throw error;
  } finally {
    if (session.isIdle) saveBranch(session);
  }
}

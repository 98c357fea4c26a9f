import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { contentImages } from "@pi-workbench/session-store/entries";
import type { Navigated } from "../../protocol/agent.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import { refuseIfBusy } from "../session/actions.ts";
import type { EngineContext } from "../session/engine-session.ts";

const BRANCH_ENTRY_TYPE = "workbench_branch";

/** A file continues from its last line, so a branch that pi has only moved to needs a line of its own. */
export function saveBranch({ sessionManager: manager }: AgentSession): void {
  if (manager.getLeafId() !== (manager.getEntries().at(-1)?.id ?? null)) manager.appendCustomEntry(BRANCH_ENTRY_TYPE);
}

export async function navigate(
  session: AgentSession,
  feed: EngineContext["feed"],
  entryId: string,
  options: Parameters<AgentSession["navigateTree"]>[1],
): ReturnType<AgentSession["navigateTree"]> {
  refuseIfBusy(session, "switch branch");
  if (!session.sessionManager.getEntry(entryId))
    throw new ProtocolError("not_found", `This session has no entry "${entryId}".`);
  if (options?.summarize) feed.emit({ type: "set", fields: { run: { phase: "summarising", since: Date.now() } } });
  try {
    const result = await session.navigateTree(entryId, options);
    saveBranch(session);
    return result;
  } finally {
    if (feed.state.run.phase === "summarising") feed.emit({ type: "set", fields: { run: { phase: "idle" } } });
  }
}

/** pi hands back only the text of a prompt that it steps above, so its images are added. */
export async function switchBranch(
  session: AgentSession,
  feed: EngineContext["feed"],
  entryId: string,
  summarize: boolean | undefined,
): Promise<Navigated> {
  const { cancelled, editorText } = await navigate(session, feed, entryId, { summarize });
  if (cancelled) throw new ProtocolError("cancelled", "The branch was not switched.");
  const entry = session.sessionManager.getEntry(entryId);
  const prompt = entry?.type === "message" && entry.message.role === "user" ? entry.message.content : undefined;
  return { editorText, images: contentImages(prompt) };
}

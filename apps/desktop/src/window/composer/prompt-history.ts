import type { SessionState } from "@pi-workbench/agent-host/protocol";
import { contentText } from "@pi-workbench/session-store/entries";
import { keep, kept } from "../drafts/storage.ts";

const KEY = "prompt-history";
const KEPT = 100;
const MAX_LENGTH = 10_000;

export function rememberPrompt(text: string): void {
  if (text && text.length <= MAX_LENGTH) keep(KEY, [...new Set([text, ...(kept<string[]>(KEY) ?? [])])].slice(0, KEPT));
}

/** Newest first: what was last typed here, this session's own prompts, then those typed in other sessions. */
export function promptHistory(state: SessionState | undefined, lastTyped: string[]): string[] {
  const own = (state?.entries ?? []).flatMap(({ entry }) =>
    entry.type === "message" && entry.message.role === "user" ? contentText(entry.message.content) : [],
  );
  return [...new Set([...lastTyped, ...own.reverse(), ...(kept<string[]>(KEY) ?? [])])].filter(Boolean);
}

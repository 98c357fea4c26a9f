import {
  type AgentSession,
  keyHint,
  keyText,
  sessionEntryToContextMessages,
  type Theme,
} from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";

/** What an extension's message or entry renderer makes of a session entry. */
export function entryComponent(
  { sessionManager, extensionRunner }: AgentSession,
  id: string,
  expanded: boolean,
  theme: Theme,
): Component | undefined {
  const entry = sessionManager.getEntry(id);
  if (!entry) return undefined;
  const options = { expanded, outputPad: 0, keyHint, keyText };
  if (entry.type === "custom") return extensionRunner.getEntryRenderer(entry.customType)?.(entry, options, theme);
  const [message] = sessionEntryToContextMessages(entry);
  if (message?.role !== "custom" || !message.display) return undefined;
  return extensionRunner.getMessageRenderer(message.customType)?.(message, options, theme);
}

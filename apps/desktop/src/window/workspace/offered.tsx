import { IconButton } from "@pi-workbench/ui-kit";
import { type ReactElement, useEffect } from "react";
import { asMenuAction, type Command } from "../commands/command.ts";
import { focusComposer } from "../composer/focus.ts";
import { draftOf, setDraft } from "../drafts/drafts.ts";
import { offeredCommands } from "./commands.tsx";

/** Puts commands in the palette for as long as the component is on screen. */
export function useOffered(commands: Command[]): void {
  useEffect(() => {
    offeredCommands.add(commands);
    return () => void offeredCommands.delete(commands);
  });
}

export function CommandButtons({ commands }: { commands: Command[] }): ReactElement[] {
  return commands.map(asMenuAction).map(({ title, icon, run }) => (
    <IconButton key={title} label={title} onClick={run}>
      {icon}
    </IconButton>
  ));
}

export function addToPrompt(session: string, text: string, separator: string): void {
  setDraft(session, [draftOf(session).text.trimEnd(), text].filter(Boolean).join(separator));
  focusComposer();
}

/** A fence longer than any run of backticks in the text, so that the text cannot end it. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

import type { AgentSession } from "@earendil-works/pi-coding-agent";

/** As pi decides it: only a space ends the name, so with a newline after the name the text goes to the model. */
export const isExtensionCommand = ({ extensionRunner }: AgentSession, text: string): boolean =>
  text.startsWith("/") && extensionRunner.getCommand(text.slice(1).split(" ", 1)[0] ?? "") !== undefined;

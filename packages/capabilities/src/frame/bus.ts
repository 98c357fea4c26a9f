import type { AgentSession, EventBus, ExtensionFactory, ToolDefinition } from "@earendil-works/pi-coding-agent";

/** The flags of pi's CLI that decide what a session loads. */
export interface Launch {
  extensions?: string[];
  noExtensions?: boolean;
  noSkills?: boolean;
  noContextFiles?: boolean;
}

export interface Host {
  agentDir: string;
  bundled: string[];
  launch: Launch;
  /** What the host gives its own sessions, and a child in this folder should have too. */
  forChild(
    cwd: string,
    toolNames: string[],
  ): {
    tools: ToolDefinition[];
    extensions: ExtensionFactory[];
    /** Call after each reply. */
    beforeTools(session: AgentSession): void;
    /** For a child that may write in its parent's folder, so that rewind credits its edits to the parent's turn. */
    includeInTurn(session: AgentSession): void;
  };
}

export interface ActionRequest {
  channel: string;
  action: string;
  input?: unknown;
  /** Must be called before the listener returns. */
  respond(result: Promise<unknown>): void;
}

function ask<Answer>(events: EventBus, question: string): Answer | undefined {
  let answer: Answer | undefined;
  events.emit(question, (given: Answer) => {
    answer = given;
  });
  return answer;
}

/** Undefined in a terminal. */
export const findHost = (events: EventBus): Host | undefined => ask(events, "workbench:find-host");

const FIND_COPY = "workbench:find-capabilities";

/** True for the first copy of this package to load into a session. */
export function claimSession(events: EventBus): boolean {
  if (ask(events, FIND_COPY)) return false;
  events.on(FIND_COPY, (reply) => (reply as (present: true) => void)(true));
  return true;
}

import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { Group } from "../types/groups.ts";
import type { Action } from "./action.ts";
import type { Frame } from "./frame.ts";
import type { Tool } from "./tool.ts";

export interface Child {
  name: string;
  cwd: string;
  /** `cwd` is in a worktree that was made for it. */
  isolated: boolean;
}

/** The part of a capability that loads with pi. It imports only types, and leaves the rest to `start`. */
export interface Capability<Started extends Running = Running> {
  /** Names its channel of state and actions, and its session entries. */
  id: string;
  /** The group that offers its tools to the model. */
  group?: Group;
  /** The description of each slash command, by name. */
  commands?: Record<string, string>;
  /** For hooks that every session needs. Runs as the extension loads, so `frame.context` is not there yet. */
  setUp?(frame: Frame): void;
  /** Runs as an extension of each subagent, before the child's gate. `frame` is the parent's. */
  setUpChild?(pi: ExtensionAPI, frame: Frame, child: Child): void | Promise<void>;
  /** Called at most once: for its group, a command, an action or `frame.use`, or if the session has its entries. */
  start(frame: Frame): Promise<Started>;
}

export interface Running {
  tools?: Tool[];
  /** What one throws is shown to the user. */
  commands?: Record<string, (argument: string, context: ExtensionCommandContext) => unknown>;
  actions?: Record<string, Action>;
  /** The session is ending. The frame still works until this resolves. */
  stop?(): void | Promise<void>;
}

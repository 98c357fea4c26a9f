// What other extensions need to work with the gate. It imports nothing, so it costs them no start-up time.
import type { EventBus, ExtensionFactory } from "@earendil-works/pi-coding-agent";
import type { Mode } from "../types/mode.ts";
import type { Removal } from "../types/removal.ts";

export type { Removal };

/** What one call of an extension's tool does, in terms that the gate can judge. */
export type ToolEffect =
  /** Changes nothing outside the session. Passes in every mode. */
  | { kind: "none" }
  /** Judged like pi's `ls` of that path. */
  | { kind: "read"; path: string }
  /** Judged like pi's `bash`. */
  | { kind: "command"; command: string }
  /** Asked each time in Plan and Ask. No rule admits it. */
  | { kind: "confirm" };

export type DescribeEffect = (input: Record<string, unknown>) => ToolEffect | undefined;

/** A symbol, so that only code can set it: never a schema that an MCP server sent. */
const EFFECT = Symbol.for("@pi-workbench/policy/effect");

/** A copy of a tool's `parameters` that tells the gate what its calls do. */
export function withEffect<Schema extends object>(parameters: Schema, describe: DescribeEffect): Schema {
  const descriptors = { ...Object.getOwnPropertyDescriptors(parameters), [EFFECT]: { value: describe } };
  return Object.create(Object.getPrototypeOf(parameters), descriptors);
}

export function effectOf(parameters: object | undefined, input: Record<string, unknown>): ToolEffect | undefined {
  return (parameters as { [EFFECT]?: DescribeEffect } | undefined)?.[EFFECT]?.(input);
}

export const declaresEffect = (parameters: object | undefined): boolean => EFFECT in Object(parameters);

export interface ChildAgent {
  /** Shown with its questions. */
  name: string;
  /** The parent's folder, if the child works in it or in a checkout of it. Only then do the parent's rules hold. */
  project: string | undefined;
}

export interface GateHandle {
  mode(): Mode;
  /** From an earlier `tool_call` handler: the call with this very `input` needs approval, whatever the mode and rules. */
  confirmRemoval(input: object, removal: Removal): void;
  /** A gate for a child session: the same mode, and questions put to the same user. */
  forChild(child: ChildAgent): ExtensionFactory;
}

const FIND_GATE = "policy:find-gate";

export function offerGate(events: EventBus, handle: GateHandle): void {
  events.on(FIND_GATE, (reply) => (reply as (found: GateHandle) => void)(handle));
}

/** The gate of this session, if it has one. */
export function findGate(events: EventBus): GateHandle | undefined {
  let gate: GateHandle | undefined;
  events.emit(FIND_GATE, (found: GateHandle) => {
    gate = found;
  });
  return gate;
}

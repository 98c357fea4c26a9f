import type { AgentToolResult, ExtensionToolContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type ToolEffect, withEffect } from "@pi-workbench/policy/bus";
import type { Static, TSchema } from "typebox";
import { bounded, clean } from "./text.ts";

export interface ToolCall {
  id: string;
  signal: AbortSignal | undefined;
  /** Of the session that made the call, which may be a subagent's. */
  context: ExtensionToolContext;
  /** Shows text while the call runs. */
  progress(text: string): void;
}

export type ToolReply = string | { text: string; details?: unknown; terminate?: boolean };

type Passed =
  "name" | "label" | "description" | "parameters" | "promptGuidelines" | "prepareArguments" | "executionMode";

export interface ToolSpec<Schema extends TSchema> extends Pick<ToolDefinition<Schema>, Passed> {
  /** For the gate. Without one, Ask asks and Plan blocks. `"none"`: changes nothing outside the session. */
  effect?: "none" | ((input: Static<Schema>) => ToolEffect | undefined);
  /** Subagents get it too, while the parent has it. `"read-only"` also lets a workflow replay calls that had it. */
  forChildren?: true | "read-only";
  /** What it throws is the tool's error. What it returns is cleaned and cut to 50 KiB. */
  run(input: Static<Schema>, call: ToolCall): ToolReply | Promise<ToolReply>;
}

export type Tool = ToolDefinition & Pick<ToolSpec<TSchema>, "forChildren">;

function resultOf(reply: ToolReply): AgentToolResult<unknown> {
  const { text, details, terminate } = typeof reply === "string" ? { text: reply } : reply;
  return { content: [{ type: "text", text: bounded(clean(text)) }], details, terminate };
}

export function tool<Schema extends TSchema>({ effect, run, parameters, ...rest }: ToolSpec<Schema>): Tool {
  const describe = (input: unknown): ToolEffect | undefined =>
    effect === "none" ? { kind: "none" } : effect?.(input as Static<Schema>);
  return {
    ...rest,
    parameters: withEffect(parameters, describe),
    async execute(id, input, signal, onUpdate, context) {
      const progress = (text: string): void => onUpdate?.(resultOf(text));
      return resultOf(await run(input as Static<Schema>, { id, signal, context, progress }));
    },
  };
}

import type { ToolEffect } from "@pi-workbench/policy/bus";
import { Type } from "typebox";
import type { ChildRequest } from "../children/plan.ts";
import { EFFORTS, type Effort } from "../children/roles.ts";
import { MAX_RESULT_BYTES } from "../frame/text.ts";
import { type Tool, tool } from "../frame/tool.ts";
import { headline, report } from "./describe.ts";
import type { Subagent, Subagents } from "./subagents.ts";

const id = Type.String({ description: "Its id or name" });
const message = Type.String({ minLength: 1, maxLength: 200_000 });

/** A child's own calls each pass the gate. What is left to judge is where it may read, and a new branch. */
function effectOfStarting({ isolation, workingDir }: Partial<ChildRequest> = {}): ToolEffect {
  if (isolation) return { kind: "confirm" };
  return workingDir === undefined ? { kind: "none" } : { kind: "read", path: workingDir };
}

/** The agent has the result now, so it is not woken with it as well. */
function collect(subagent: Subagent, maxBytes?: number): string {
  if (!subagent.work) {
    subagent.withdraw?.();
    subagent.unread = false;
  }
  return report(subagent, maxBytes);
}

export function subagentTools(subagents: Subagents, roles: string[]): Tool[] {
  const delegated = (): Subagent[] => subagents.all.filter(({ info }) => !info.side);
  return [
    tool({
      name: "subagent_spawn",
      label: "Spawn subagent",
      description:
        "Start an agent with fresh context on a self-contained task. Returns at once. Its result comes to you as a message, so don't poll.",
      parameters: Type.Object(
        {
          name: Type.String({ minLength: 1, description: "A few words" }),
          prompt: message,
          agent_type: Type.Optional(Type.String({ description: `A role: ${roles.join(", ")}` })),
          model: Type.Optional(Type.String({ description: "provider/id. Default: the role's, or yours" })),
          reasoning_effort: Type.Optional(Type.Unsafe<Effort>({ type: "string", enum: EFFORTS })),
          tools: Type.Optional(Type.Array(Type.String(), { description: "Narrows its tools to these" })),
          output_schema: Type.Optional(
            Type.Unsafe<Record<string, unknown>>({ type: "object", description: "JSON Schema of its result" }),
          ),
          working_dir: Type.Optional(Type.String()),
          isolation: Type.Optional(Type.Unsafe<"worktree">({ type: "string", enum: ["worktree"] })),
        },
        { additionalProperties: false },
      ),
      effect: ({ isolation, working_dir }) => effectOfStarting({ isolation, workingDir: working_dir }),
      async run({
        prompt,
        agent_type: role,
        reasoning_effort: effort,
        output_schema: schema,
        working_dir: workingDir,
        ...rest
      }) {
        const { info } = await subagents.spawn({ ...rest, role, effort, schema, workingDir }, prompt);
        const text = `Started subagent ${info.id} "${info.name}". Its result will come as a message: carry on, or end your turn.`;
        return { text, details: { id: info.id } };
      },
    }),
    tool({
      name: "subagent_check",
      label: "Check subagent",
      description: "A subagent's status, and its result if it has ended.",
      parameters: Type.Object({ id }),
      effect: "none",
      run: ({ id }) => collect(subagents.get(id)),
    }),
    tool({
      name: "subagent_list",
      label: "List subagents",
      description: "This session's subagents.",
      parameters: Type.Object({}),
      effect: "none",
      run: () =>
        delegated()
          .map(({ info }) => headline(info))
          .join("\n") || "No subagent has been started.",
    }),
    tool({
      name: "subagent_wait",
      label: "Wait for subagents",
      description: "Block until subagents end, and get their results. Only when this very reply needs them.",
      parameters: Type.Object({
        ids: Type.Optional(Type.Array(id, { description: "Default: all whose results you have not had" })),
        timeout_seconds: Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 86_400 })),
      }),
      effect: "none",
      async run({ ids, timeout_seconds: seconds }, { signal, progress }) {
        const awaited = ids?.length
          ? ids.map((key) => subagents.get(key))
          : delegated().filter(({ work, unread }) => work || unread);
        if (awaited.length === 0) return "No subagent is working.";
        progress(awaited.map(({ info }) => headline(info)).join("\n"));
        const limit = AbortSignal.any(
          [signal ?? [], seconds ? AbortSignal.timeout(Math.ceil(seconds * 1000)) : []].flat(),
        );
        await new Promise((resolve) => {
          limit.addEventListener("abort", resolve);
          void Promise.all(awaited.map(({ work }) => work?.ended)).then(resolve);
        });
        signal?.throwIfAborted();
        const share = Math.max(200, Math.floor(MAX_RESULT_BYTES / awaited.length) - 600);
        return awaited.map((subagent) => collect(subagent, share)).join("\n\n---\n\n");
      },
    }),
    tool({
      name: "subagent_send",
      label: "Message subagent",
      description: "Steer a working subagent, or give one that has ended more to do. It keeps its context.",
      parameters: Type.Object({ id, message }),
      effect: ({ id }) => effectOfStarting(subagents.find(id)?.request),
      async run({ id, message }) {
        await subagents.send(subagents.get(id), message);
        return "Sent. Its result will come as a message.";
      },
    }),
    tool({
      name: "subagent_cancel",
      label: "Cancel subagent",
      description: "Stop a subagent. Its transcript and any changes it made are kept.",
      parameters: Type.Object({ id }),
      effect: "none",
      async run({ id }) {
        const subagent = subagents.get(id);
        await subagents.cancel(subagent);
        return collect(subagent);
      },
    }),
  ];
}

import { type Static, Type } from "typebox";
import { type Tool, tool } from "../frame/tool.ts";
import { callLine, headline } from "./describe.ts";
import type { Workflows } from "./workflows.ts";

const DESCRIPTION = `Run a JavaScript script that coordinates many agents. It is the body of an async function, with no files, network, imports or timers. What it returns is the result. It has:
agent(prompt, { role, label, model, effort, tools, schema, inputs: [ref], working_dir, isolation: "worktree", operator, phase }) → { ok, ref, output, data, error }
pipeline(items, ...stages): each item moves on as soon as it is ready. A stage gets (previous, item, index), and null ends that item
parallel([() => ...]): waits for all
phase(title), log(text), usage(), args`;

const parameters = Type.Object(
  {
    script: Type.Optional(Type.String({ maxLength: 200_000 })),
    title: Type.Optional(Type.String({ description: "A few words, for the user" })),
    name: Type.Optional(Type.String({ description: "Run the script saved under this name" })),
    save_as: Type.Optional(Type.String({ description: "Also save the script under this name" })),
    args: Type.Optional(Type.Unsafe<Record<string, unknown>>({ type: "object" })),
    resume: Type.Optional(
      Type.String({
        description: "A run's id. Its unchanged read-only results are reused. Give `script` only to change it",
      }),
    ),
    background: Type.Optional(Type.Boolean({ description: "Return at once. The report comes as a message" })),
    max_cost: Type.Optional(Type.Number({ exclusiveMinimum: 0, description: "A budget in dollars" })),
  },
  { additionalProperties: false },
);
const id = Type.String({ description: "The run's id" });

export function workflowTools(workflows: Workflows): Tool[] {
  const { store } = workflows;
  return [
    tool({
      name: "workflow",
      label: "Workflow",
      description: DESCRIPTION,
      parameters,
      effect: () => ({ kind: "confirm" }),
      // Before the gate, so that the user approves the very script that will run.
      prepareArguments(given) {
        const input: Static<typeof parameters> = Object(given);
        if (input.script) return input;
        if (input.name) return { ...input, script: store.readSaved(input.name) };
        if (input.resume) return { ...input, script: store.read(input.resume).script };
        throw new Error("Give a script, the name of a saved one, or a run to resume.");
      },
      async run(
        { script = "", name, save_as, max_cost: maxCost, background = false, title, args, resume },
        { signal, progress },
      ) {
        if (save_as) await store.save(save_as, script).then(() => workflows.publishSaved());
        const { view, ended } = await workflows.start({
          script,
          title: title ?? name ?? save_as,
          args,
          resume: resume || undefined,
          maxCost,
          background,
        });
        const details = { run: view.info.id };
        if (background)
          return {
            text: `Started workflow ${details.run}. Its report will come as a message: carry on, or end your turn.`,
            details,
          };
        const stop = (): void => void workflows.stop(details.run);
        if (signal?.aborted) stop();
        signal?.addEventListener("abort", stop);
        view.onPublish = () => progress(headline(view.info));
        const text = await ended.finally(() => signal?.removeEventListener("abort", stop));
        if (view.info.status === "failed") throw new Error(text);
        return { text, details };
      },
    }),
    tool({
      name: "workflow_status",
      label: "Workflow status",
      description:
        "Without an id, this session's runs and the saved scripts. With one, its report, or the result of one call.",
      parameters: Type.Object({ id: Type.Optional(id), call: Type.Optional(Type.Integer({ minimum: 0 })) }),
      effect: "none",
      async run({ id, call }) {
        if (!id) return overview(workflows);
        if (call === undefined) return workflows.collect(id);
        const found = await workflows.call(id, call);
        return found.result ?? callLine(found);
      },
    }),
    tool({
      name: "workflow_stop",
      label: "Stop workflow",
      description: "Stop a run. Finished results are kept, and it can be resumed.",
      parameters: Type.Object({ id }),
      effect: "none",
      run: ({ id }) => workflows.stop(id, { status: "stopped" }).then(() => workflows.collect(id)),
    }),
  ];
}

export function overview({ infos, store }: Workflows): string {
  const runs = infos.map(headline).join("\n") || "No workflow has run in this session.";
  return `${runs}\nSaved scripts: ${store.savedNames().join(", ") || "none"}.`;
}

import { Type } from "typebox";
import * as z from "zod/mini";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { oneLine } from "../frame/text.ts";
import { tool } from "../frame/tool.ts";
import { TASK_STATES, type Task, taskSchema } from "../types/continuity.ts";

const MAX_TASKS = 100;
const WIDGET_LINES = 6;
const MARKS = { pending: "[ ]", in_progress: "[>]", blocked: "[!]", done: "[x]", dropped: "[-]" };

const lineOf = ({ id, title, status, note }: Task): string =>
  `${MARKS[status]} ${id}. ${title}${note ? ` (${note})` : ""}`;
const isOpen = ({ status }: Task): boolean => status !== "done" && status !== "dropped";

export function start(frame: Frame): Running {
  let tasks: Task[] = [];
  const progress = (): string => `${tasks.filter(isOpen).length} of ${tasks.length} tasks are open.`;
  const listing = (): string =>
    tasks.length > 0 ? [progress(), ...tasks.map(lineOf)].join("\n") : "There are no tasks.";

  function show(next: Task[]): void {
    tasks = next;
    frame.publish("list", tasks.length > 0 ? tasks : null);
    const open = tasks.filter(isOpen).slice(0, WIDGET_LINES).map(lineOf);
    if (!frame.hosted) frame.context.ui.setWidget("tasks", open.length > 0 ? [progress(), ...open] : undefined);
  }
  function save(next: Task[]): void {
    frame.record(next);
    show(next);
  }
  const follow = (): void => show(z.array(taskSchema).safeParse(frame.recorded().at(-1)).data ?? []);
  follow();
  frame.pi.on("session_tree", follow);

  const title = Type.String({ pattern: "\\S", maxLength: 200 });
  const tools = [
    tool({
      name: "tasks_add",
      label: "Add tasks",
      description: "Add steps to the task list that the user sees.",
      parameters: Type.Object({ titles: Type.Array(title, { minItems: 1, maxItems: MAX_TASKS }) }),
      effect: "none",
      run({ titles }) {
        const kept = tasks.length + titles.length > MAX_TASKS ? tasks.filter(isOpen) : tasks;
        if (kept.length + titles.length > MAX_TASKS)
          throw new Error(`The list holds ${MAX_TASKS} open tasks. Finish or drop some first.`);
        const first = (tasks.at(-1)?.id ?? 0) + 1;
        const added = titles.map((text, i): Task => ({ id: first + i, title: oneLine(text, 200), status: "pending" }));
        save([...kept, ...added]);
        return [progress(), ...added.map(lineOf)].join("\n");
      },
    }),
    tool({
      name: "tasks_update",
      label: "Update a task",
      description: "Change a task as you start it, finish it or are blocked.",
      parameters: Type.Object({
        id: Type.Integer(),
        status: Type.Optional(Type.Enum(TASK_STATES, { type: "string" })),
        title: Type.Optional(title),
        note: Type.Optional(Type.String({ maxLength: 300, description: "The result, or what blocks it" })),
      }),
      effect: "none",
      run({ id, status, title, note }) {
        const task = tasks.find((each) => each.id === id);
        if (!task) throw new Error(`There is no task ${id}. ${listing()}`);
        const keptNote = status && status !== task.status ? undefined : task.note;
        const changed = {
          id,
          status: status ?? task.status,
          title: oneLine(title ?? task.title, 200),
          note: note === undefined ? keptNote : oneLine(note, 300),
        };
        save(tasks.map((each) => (each === task ? changed : each)));
        return `${lineOf(changed)}\n${progress()}`;
      },
    }),
    tool({
      name: "tasks_list",
      label: "List tasks",
      description: "Read the task list.",
      parameters: Type.Object({}),
      effect: "none",
      run: listing,
    }),
  ];

  return {
    tools,
    commands: { tasks: (argument) => (argument === "clear" ? save([]) : frame.notify(listing())) },
    actions: { clear: () => save([]) },
  };
}

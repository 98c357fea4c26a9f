import { Type } from "typebox";
import { type Tool, tool } from "../frame/tool.ts";
import { describe, type Processes } from "./processes.ts";
import { watchFor } from "./watch.ts";

const id = Type.String({ description: "From bg_start, such as p1" });

export const backgroundTools = (processes: Processes): Tool[] => [
  tool({
    name: "bg_start",
    label: "Start in the background",
    description:
      "Start a server, watcher or long bash command, and return at once. It has no stdin. " +
      "You are told when it ends, so do not poll.",
    parameters: Type.Object({
      command: Type.String({ pattern: "\\S", maxLength: 20_000 }),
      title: Type.Optional(Type.String({ description: "A few words, for the user" })),
      timeout_seconds: Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 604_800 })),
    }),
    effect: ({ command }) => ({ kind: "command", command }),
    async run({ command, title, timeout_seconds }) {
      const { summary } = await processes.start(command, title, timeout_seconds);
      return { text: `Started ${summary.id} "${summary.title}".`, details: { id: summary.id } };
    },
  }),
  tool({
    name: "bg_status",
    label: "Process status",
    description: "A background process's state, and the end of its stdout and stderr.",
    parameters: Type.Object({ id, lines: Type.Optional(Type.Integer({ minimum: 1, maximum: 200 })) }),
    effect: "none",
    run: ({ id, lines = 40 }) => processes.reportToAgent(processes.get(id), lines),
  }),
  tool({
    name: "bg_list",
    label: "List processes",
    description: "This session's background processes.",
    parameters: Type.Object({}),
    effect: "none",
    run: () =>
      processes
        .list()
        .map(({ summary }) => describe(summary))
        .join("\n") || "There are no background processes.",
  }),
  tool({
    name: "bg_watch",
    label: "Wait for output",
    description:
      "Wait until a background process has printed a match, has ended, or the time is up. Earlier output counts.",
    parameters: Type.Object({
      id,
      pattern: Type.String({
        minLength: 1,
        maxLength: 500,
        description: "A JavaScript regular expression: Ready|ERROR",
      }),
      timeout_seconds: Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 3600, description: "Default: 60" })),
    }),
    effect: "none",
    async run({ id, pattern, timeout_seconds = 60 }, { signal }) {
      const running = processes.get(id);
      const watched = await watchFor(running, pattern, timeout_seconds, signal);
      const misses = {
        ended: "It ended with no match.",
        timed_out: `No match in ${timeout_seconds} s.`,
        stopped: "The wait was stopped.",
      };
      const outcome = watched.outcome === "matched" ? `Matched: ${watched.line}` : misses[watched.outcome];
      return `${outcome}\n${processes.reportToAgent(running, 10)}`;
    },
  }),
  tool({
    name: "bg_kill",
    label: "Stop a process",
    description: "Stop a background process and everything that it started.",
    parameters: Type.Object({ id }),
    effect: "none",
    async run({ id }) {
      const running = processes.get(id);
      await running.stop();
      return processes.reportToAgent(running, 10);
    },
  }),
];

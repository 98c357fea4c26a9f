import type { Capability } from "../frame/capability.ts";

export const tasks: Capability = {
  id: "tasks",
  group: "tasks",
  commands: { tasks: "Show the task list, or /tasks clear" },
  start: async (frame) => (await import("./tasks.ts")).start(frame),
};

export const goal: Capability = {
  id: "goal",
  group: "goal",
  commands: { goal: "Keep working until done: /goal [--turns N] [--cost DOLLARS] OBJECTIVE, or pause, resume, clear" },
  start: async (frame) => (await import("./goal-controls.ts")).start(frame),
};

export const pivot: Capability = {
  id: "pivot",
  commands: { "context-pivot": "Replace the conversation with a brief, and go on: /context-pivot NEXT PHASE" },
  start: async (frame) => (await import("./pivot.ts")).start(frame),
};

export const cron: Capability = {
  id: "cron",
  commands: { cron: "Schedule a prompt: /cron in 30m PROMPT, at 14:30 PROMPT, every 10m PROMPT, or remove ID" },
  start: async (frame) => (await import("./cron.ts")).start(frame),
};

export const questions: Capability = {
  id: "questions",
  group: "questions",
  setUp(frame) {
    frame.pi.on("input", async (_event, { hasUI }) => {
      if (hasUI && frame.gate?.mode() === "plan") await frame.loadGroup("questions");
    });
  },
  start: async (frame) => (await import("./questions.ts")).start(frame),
};

export const suggestion: Capability<ReturnType<typeof import("./suggestion.ts").start>> = {
  id: "suggestion",
  setUp(frame) {
    frame.pi.on("agent_settled", async ({ aborted }, { hasUI }) => {
      if (hasUI && !aborted && frame.settings.suggestions.enabled) (await frame.use(suggestion)).suggest();
    });
  },
  start: async (frame) => (await import("./suggestion.ts")).start(frame),
};

export const postEdit: Capability<ReturnType<typeof import("./post-edit.ts").start>> = {
  id: "post-edit",
  setUp(frame) {
    let edited = false;
    frame.pi.on("tool_execution_end", ({ toolName, isError }) => {
      edited ||= !isError && (toolName === "edit" || toolName === "write");
    });
    frame.pi.on("turn_end", async ({ entries }, { signal }) => {
      const command = edited && frame.settings.postEdit.command.trim();
      edited = false;
      return command
        ? { entries: [...entries, ...(await (await frame.use(postEdit)).run(command, signal))] }
        : undefined;
    });
  },
  start: async (frame) => (await import("./post-edit.ts")).start(frame),
};

import { Type } from "typebox";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { type Tool, tool } from "../frame/tool.ts";
import { type Budget, GoalRunner } from "./goal.ts";

const MAX_LENGTH = 8000;
const LEADING_OPTION = /^(?:--|—)([a-z-]+)(?:[ =]\s*\$?(\S*))?\s*/;
const TRAILING_OPTION = /\s(?:--|—)(turns|cost)[ =]\s*\$?(\d\S*)$/;
/** Alone, these are never an objective to spend money on. */
const SYNONYMS: Record<string, string> = {
  stop: "pause",
  continue: "resume",
  cancel: "clear",
  off: "clear",
  status: "show",
  help: "show",
  "": "show",
};

function parseGoal(text: string, budget: Budget = {}): { objective: string; budget: Budget } {
  if (!text || text.length > MAX_LENGTH)
    throw new Error(`A goal needs an objective, of up to ${MAX_LENGTH} characters.`);
  const found = LEADING_OPTION.exec(text) ?? TRAILING_OPTION.exec(text);
  if (!found) return { objective: text, budget };
  const [option, name, given] = found;
  if (name !== "turns" && name !== "cost") throw new Error(`A goal has no --${name}. Use --turns N or --cost DOLLARS.`);
  const value = Number(given);
  if (!(value > 0 && Number.isFinite(value)) || (name === "turns" && !Number.isInteger(value)))
    throw new Error(`--${name} needs a ${name === "turns" ? "whole " : ""}number above zero.`);
  const rest = text.slice(0, found.index) + text.slice(found.index + option.length);
  return parseGoal(rest.trim(), { ...budget, [name === "turns" ? "maxTurns" : "maxCost"]: value });
}

const goalTools = (runner: GoalRunner): Tool[] => [
  tool({
    name: "create_goal",
    label: "Set a goal",
    description: "Only when the user asks for it: keep working across turns until an objective is met.",
    parameters: Type.Object({ objective: Type.String({ pattern: "\\S", maxLength: MAX_LENGTH }) }),
    effect: () => ({ kind: "confirm" }),
    run({ objective }) {
      runner.begin(objective, {});
      return runner.reminder();
    },
  }),
  tool({
    name: "update_goal",
    label: "End the goal",
    description: "End the goal: done, with evidence, or blocked, with what the user must do.",
    parameters: Type.Object({
      status: Type.Enum(["done", "blocked"], { type: "string" }),
      evidence: Type.String({ pattern: "\\S", maxLength: 2000, description: "What you ran and saw" }),
    }),
    effect: "none",
    run({ status, evidence }) {
      if (!runner.current || runner.current.status === "done")
        throw new Error(`There is no open goal. ${runner.current ? runner.describe() : ""}`);
      runner.conclude(status, evidence);
      return runner.describe();
    },
  }),
  tool({
    name: "get_goal",
    label: "Read the goal",
    description: "The goal, and its budget.",
    parameters: Type.Object({}),
    effect: "none",
    run: () => runner.describe(),
  }),
];

export function start(frame: Frame): Running {
  const runner = new GoalRunner(frame);
  /** Or the goal would show as under way, with no run to end it. */
  function requireModel(): void {
    const { model, modelRegistry } = frame.context;
    if (!model || !modelRegistry.hasConfiguredAuth(model))
      throw new Error("A goal needs a model that can be used. Choose one, or add its key.");
  }
  const actions: Record<string, () => unknown> = {
    pause: () => runner.end("paused"),
    clear: () => runner.clear(),
    async resume() {
      requireModel();
      await frame.loadGroup("goal");
      runner.resume();
      if (frame.context.isIdle()) frame.wake(runner.reminder());
    },
  };
  frame.pi.on("before_agent_start", (event) => {
    const first = event.messageType === "user" && runner.current?.status === "active";
    return first
      ? { message: { customType: "workbench-goal", content: runner.reminder(), display: false } }
      : undefined;
  });

  async function goal(argument: string): Promise<unknown> {
    const word = argument.toLowerCase();
    const verb = (Object.hasOwn(SYNONYMS, word) && SYNONYMS[word]) || word;
    if (verb === "show") return frame.notify(runner.describe());
    if (Object.hasOwn(actions, verb)) return actions[verb]?.();
    const { objective, budget } = parseGoal(argument);
    requireModel();
    await frame.loadGroup("goal");
    runner.begin(objective, budget);
    // A run that is under way takes it up when it would have stopped.
    return frame.context.isIdle() && frame.pi.sendUserMessage(objective);
  }

  return { tools: goalTools(runner), commands: { goal }, actions };
}

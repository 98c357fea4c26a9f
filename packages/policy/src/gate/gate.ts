import {
  type ExtensionAPI,
  getAgentDir,
  type ToolCallEventResult,
  type ToolInfo,
} from "@earendil-works/pi-coding-agent";
import { type ChildAgent, effectOf, offerGate, type ToolEffect } from "../bus/index.ts";
import type { Action } from "../rules/match.ts";
import { type StoreProblem, warn } from "../rules/record-folder.ts";
import { openRuleStore } from "../rules/rule-store.ts";
import { SessionRules } from "../rules/session-rules.ts";
import type { Mode } from "../types/mode.ts";
import type { Removal } from "../types/removal.ts";
import type { Rule } from "../types/rule.ts";
import { actionOf, type ToolCall } from "./action.ts";
import { type Decision, decideInAsk, decideInPlan, PASS } from "./decide.ts";
import { isPlanTool, type Planning, setUpPlanning, tellChildOfPlanning } from "./planning.ts";

export interface ApprovalRequest extends ToolCall {
  /** What `remember` would save, all together. Empty when the call can only be allowed once. */
  suggestedRules: Rule[];
  /** The name of the subagent that made the call, if one did. */
  agent?: string;
  removal?: Removal;
}

export type Verdict = { allow: true; remember?: "session" | "project" } | { allow: false; reason?: string };

export interface GateOptions {
  /** Decides a call that needs approval. `signal` aborts when the answer is no longer needed. Throwing denies. */
  ask(request: ApprovalRequest, signal: AbortSignal): Promise<Verdict>;
  /** Read at every call. Default: Ask. */
  mode?(): Mode;
  /** Pass the same object to each gate of a session, so that its rules outlive the gate. */
  sessionRules?: SessionRules;
  /** Holds the project rules, and credential files that need approval to read. Default: pi's. */
  agentDir?: string;
  /** Names in `customTools` that are pi's own tool with other operations, and so count as built in. */
  standIns?: string[];
  /** Told when project rules cannot be read or saved. Default: a process warning. */
  onProblem?(problem: StoreProblem): void;
}

/** A pi extension factory, for one session at a time. */
export interface ApprovalGate {
  (pi: ExtensionAPI): void;
  /** Call once `mode()` has changed: judges open questions again, and offers or withdraws `plan_ready`. */
  modeChanged(): void;
}

type Outcome = Exclude<Decision, { to: "ask" }>;

interface Question {
  request: ApprovalRequest;
  judge(): Promise<Decision>;
  project: string | undefined;
}

const STOPPED: Outcome = { to: "block", reason: "The run was stopped before this call was approved." };

const atLeastAsk = (decision: Decision): Decision =>
  decision.to === "block" ? decision : { to: "ask", suggestedRules: [] };

/** Plan, Ask and Full, as a pi extension. */
export function createApprovalGate(options: GateOptions): ApprovalGate {
  const { ask, mode = () => "ask", sessionRules = new SessionRules() } = options;
  const { agentDir = getAgentDir(), standIns = [], onProblem = warn } = options;
  const projectRules = openRuleStore({ agentDir, onProblem });
  const openQuestions = new Set<() => void>();
  const removals = new WeakMap<object, Removal>();
  let syncPlanning: (() => void) | undefined;

  // pi's MCP extension is itself built in, and its tools inherit that.
  const isBuiltin = (tool: ToolInfo | undefined): boolean =>
    (tool?.sourceInfo.source === "builtin" && !tool.name.startsWith("mcp__")) ||
    (tool?.sourceInfo.source === "sdk" && standIns.includes(tool.name));

  const reportFailure =
    (to: string) =>
    (error: NodeJS.ErrnoException): [] => {
      onProblem({ path: error.path ?? agentDir, message: `Could not ${to} the project's rules: ${error.message}` });
      return [];
    };

  function reconsiderQuestions(): void {
    for (const reconsider of openQuestions) reconsider();
  }

  async function heldRules(project: string): Promise<Rule[]> {
    const stored = await projectRules.list(project).catch(reportFailure("read"));
    return [...sessionRules.list(), ...stored.map(({ rule }) => rule)];
  }

  /** With no `project`, no rule applies and none is suggested. */
  function judgeOf(
    pi: ExtensionAPI,
    call: ToolCall,
    project: string | undefined,
    effect?: ToolEffect,
  ): () => Promise<Decision> {
    let action: Action | undefined;
    return async function judge(): Promise<Decision> {
      const judgedIn = mode();
      if (judgedIn === "full") return PASS;
      action ??= await actionOf(pi, call, agentDir, effect);
      const decision =
        judgedIn === "plan"
          ? decideInPlan(call, action)
          : await decideInAsk(action, async () => (project ? heldRules(project) : []));
      if (mode() !== judgedIn) return judge();
      return decision.to === "ask" && !project ? { to: "ask", suggestedRules: [] } : decision;
    };
  }

  async function answerTo({ request, judge, project }: Question, signal: AbortSignal): Promise<Outcome> {
    const verdict = await ask(request, signal);
    if (!verdict.allow)
      return { to: "block", reason: `The user denied this call.${verdict.reason ? ` ${verdict.reason}` : ""}` };
    const now = await judge();
    if (signal.aborted) return STOPPED;
    if (now.to === "block") return now;
    if (verdict.remember === "session") sessionRules.add(request.suggestedRules);
    if (verdict.remember === "project" && project)
      await projectRules.add(project, request.suggestedRules).catch(reportFailure("save"));
    return PASS;
  }

  /** Ends with the answer, with a change that settles the call, or with Stop: pi's `abort()` waits for the gate. */
  async function question(asked: Question, run?: AbortSignal): Promise<Outcome> {
    if (run?.aborted) return STOPPED;
    const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
    const withdrawal = new AbortController();
    const settle = (outcome: Outcome): void => {
      resolve(outcome);
      withdrawal.abort();
    };
    const stop = (): void => settle(STOPPED);
    const reconsider = (): void =>
      void asked.judge().then((decision) => decision.to !== "ask" && settle(decision), reject);
    run?.addEventListener("abort", stop);
    openQuestions.add(reconsider);
    answerTo(asked, withdrawal.signal).then(resolve, reject);
    return promise.finally(() => {
      run?.removeEventListener("abort", stop);
      openQuestions.delete(reconsider);
      // Nested calls ask at once, and a rule from this answer may admit the others.
      reconsiderQuestions();
    });
  }

  function gate(pi: ExtensionAPI): void {
    const planning = setUpPlanning(pi, () => mode() === "plan");
    pi.on("session_start", () => {
      syncPlanning = planning.sync;
      planning.sync();
    });
    pi.on("session_shutdown", () => {
      syncPlanning = undefined;
    });
    judgeCalls(pi, planning);
    offerGate(pi.events, {
      mode,
      confirmRemoval: (input, removal) => void removals.set(input, removal),
      forChild: (child) => (childPi) => {
        tellChildOfPlanning(childPi, () => mode() === "plan");
        judgeCalls(childPi, undefined, child);
      },
    });
  }

  function judgeCalls(pi: ExtensionAPI, planning: Planning | undefined, child?: ChildAgent): void {
    pi.on("tool_call", async ({ toolCallId, toolName, input }, context): Promise<ToolCallEventResult | undefined> => {
      const tool = pi.getAllTools().find(({ name }) => name === toolName);
      const effect = effectOf(tool?.parameters, { ...input });
      // A replacement for bash that declares its command is shown as one.
      const builtin = isBuiltin(tool) || (toolName === "bash" && effect?.kind === "command");
      const call: ToolCall = { toolCallId, toolName, input: { ...input }, cwd: context.cwd, builtin };
      const project = child ? child.project : call.cwd;
      const removal = removals.get(input);
      const byMode = judgeOf(pi, call, project, effect);
      const judge = removal ? () => byMode().then(atLeastAsk) : byMode;
      const decision = planning && isPlanTool(tool) ? planning.decideCall() : await judge();
      const outcome =
        decision.to === "ask"
          ? await question(
              {
                request: {
                  ...call,
                  ...(child && { agent: child.name }),
                  ...(removal && { removal }),
                  suggestedRules: decision.suggestedRules,
                },
                judge,
                project,
              },
              context.signal,
            )
          : decision;
      return outcome.to === "block" ? { block: true, reason: outcome.reason } : undefined;
    });
  }

  function modeChanged(): void {
    reconsiderQuestions();
    syncPlanning?.();
  }

  return Object.assign(gate, { modeChanged });
}

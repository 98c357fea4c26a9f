import { dirname, join } from "node:path";
import {
  type ExtensionAPI,
  type ExtensionFactory,
  getAgentDir,
  getDocsPath,
  getExamplesPath,
  getReadmePath,
  type ToolCallEvent,
  type ToolCallEventResult,
  type ToolInfo,
} from "@earendil-works/pi-coding-agent";
import { isReadable } from "./read-scope.ts";

export interface ApprovalRequest {
  toolCallId: string;
  toolName: string;
  input: Record<string, unknown>;
  cwd: string;
  /** False for a tool from an extension or an MCP server, even one named like a built-in. */
  builtin: boolean;
}

export type Verdict = { allow: true } | { allow: false; reason?: string };

export interface GateOptions {
  /** Decides a call that may change something. `signal` aborts when the run is stopped. Throwing denies. */
  ask(request: ApprovalRequest, signal: AbortSignal): Promise<Verdict>;
  /** The folder whose credential files need approval to read. Default: pi's. */
  agentDir?: string;
  /** Names in `customTools` that are pi's own tool with other operations, and so count as built in. */
  standIns?: string[];
}

const READS_CONTENTS = new Set(["read", "grep"]);
const READS_NAMES = new Set(["find", "ls"]);
const CREDENTIAL_FILES = ["auth.json", "models.json", "mcp.json", "mcp-auth.json"];

function skillPaths(pi: ExtensionAPI): string[] {
  return pi
    .getCommands()
    .filter(({ source }) => source === "skill")
    .map(({ sourceInfo: { path } }) => (path.endsWith("SKILL.md") ? dirname(path) : path));
}

async function onlyReadsInScope(pi: ExtensionAPI, call: ApprovalRequest, agentDir: string): Promise<boolean> {
  const contents = READS_CONTENTS.has(call.toolName);
  const path = call.input.path ?? ".";
  if (!call.builtin || !(contents || READS_NAMES.has(call.toolName)) || typeof path !== "string") return false;
  const readable = [...skillPaths(pi), getDocsPath(), getExamplesPath(), getReadmePath()];
  const secret = CREDENTIAL_FILES.map((name) => join(agentDir, name));
  return isReadable(path, { cwd: call.cwd, readable, secret }, { contents });
}

/** pi's `abort()` waits for the gate, so the gate must not wait for an answer that will never come. */
async function untilStopped(verdict: Promise<Verdict>, signal: AbortSignal): Promise<Verdict | "stopped"> {
  const { promise: stopped, resolve } = Promise.withResolvers<"stopped">();
  const stop = (): void => resolve("stopped");
  signal.addEventListener("abort", stop);
  try {
    return await Promise.race([stopped, verdict]);
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** Ask mode, as a pi extension: every tool call needs approval, except built-in reads inside the project. */
export function createApprovalGate({ ask, agentDir = getAgentDir(), standIns = [] }: GateOptions): ExtensionFactory {
  const isBuiltin = (tool: ToolInfo | undefined): boolean =>
    tool?.sourceInfo.source === "builtin" || (tool?.sourceInfo.source === "sdk" && standIns.includes(tool.name));

  return (pi) => {
    pi.on("tool_call", async (event: ToolCallEvent, context): Promise<ToolCallEventResult | undefined> => {
      const { toolCallId, toolName } = event;
      const builtin = isBuiltin(pi.getAllTools().find(({ name }) => name === toolName));
      const call: ApprovalRequest = { toolCallId, toolName, input: { ...event.input }, cwd: context.cwd, builtin };
      if (await onlyReadsInScope(pi, call, agentDir)) return undefined;

      const signal = context.signal ?? new AbortController().signal;
      const verdict = signal.aborted ? "stopped" : await untilStopped(ask(call, signal), signal);
      if (verdict === "stopped") return { block: true, reason: "The run was stopped before this call was approved." };
      if (verdict.allow) return undefined;
      return { block: true, reason: `The user denied this call.${verdict.reason ? ` ${verdict.reason}` : ""}` };
    });
  };
}

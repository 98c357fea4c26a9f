import { dirname, join } from "node:path";
import { type ExtensionAPI, getDocsPath, getExamplesPath, getReadmePath } from "@earendil-works/pi-coding-agent";
import type { ToolEffect } from "../bus/index.ts";
import type { Action } from "../rules/match.ts";
import { isReadable, type ReadScope } from "../scope/read-scope.ts";
import { isProjectFile } from "../scope/write-scope.ts";
import { analyseCommand } from "../shell/analyse.ts";
import { CREDENTIAL_FILES } from "../types/credential-files.ts";

export interface ToolCall {
  toolCallId: string;
  toolName: string;
  input: Record<string, unknown>;
  cwd: string;
  /** False for a tool from an extension or an MCP server, even one named like a built-in. */
  builtin: boolean;
}

function readScope(pi: ExtensionAPI, cwd: string, agentDir: string): ReadScope {
  const skills = pi
    .getCommands()
    .filter(({ source }) => source === "skill")
    .map(({ sourceInfo: { path } }) => (path.endsWith("SKILL.md") ? dirname(path) : path));
  const readable = [...skills, getDocsPath(), getExamplesPath(), getReadmePath()];
  return { cwd, readable, secret: CREDENTIAL_FILES.map((name) => join(agentDir, name)) };
}

export async function actionOf(
  pi: ExtensionAPI,
  call: ToolCall,
  agentDir: string,
  effect?: ToolEffect,
): Promise<Action> {
  if (effect?.kind === "none" || effect?.kind === "confirm") return { kind: "read", inScope: effect.kind === "none" };
  if (effect) {
    const like = { ...call, toolName: effect.kind === "read" ? "ls" : "bash", input: { ...effect }, builtin: true };
    return actionOf(pi, like, agentDir);
  }
  const { toolName, input, cwd } = call;
  const path = input.path ?? ".";
  const command = String(input.command);
  switch (call.builtin && toolName) {
    case "read":
    case "grep":
    case "find":
    case "ls": {
      const contents = toolName === "read" || toolName === "grep";
      const scope = readScope(pi, cwd, agentDir);
      return { kind: "read", inScope: typeof path === "string" && (await isReadable(path, scope, { contents })) };
    }
    case "edit":
    case "write": {
      // For a missing file, `edit` tries other spellings, which could be links.
      const scope = { cwd, agentDir, mustExist: toolName === "edit" };
      return { kind: "change", inProject: typeof path === "string" && (await isProjectFile(path, scope)) };
    }
    case "bash":
      return {
        kind: "command",
        shell: "bash",
        command,
        analysis: await analyseCommand(command, readScope(pi, cwd, agentDir)),
      };
    case "powershell":
      return {
        kind: "command",
        shell: "powershell",
        command,
        analysis: { effect: "unproven", why: "PowerShell is not analysed", steps: [] },
      };
    default:
      return { kind: "tool", name: toolName };
  }
}

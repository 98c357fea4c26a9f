import { readFile, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { projectKey } from "@pi-workbench/session-store";
import type { EngineConfig } from "../../protocol/engine-table.ts";

export interface ProjectTrust {
  /** Whether the user has trusted this folder, in this process or in pi's trust store. It never asks. */
  has(cwd: string): Promise<boolean>;
  /** Trusts a folder until this process ends. */
  grant(cwd: string): void;
}

async function savedTrust(agentDir: string, cwd: string): Promise<boolean> {
  const saved: Record<string, unknown> = JSON.parse(
    new TextDecoder().decode(await readFile(join(agentDir, "trust.json"))),
  );
  const decisions = new Map(Object.entries(saved).map(([path, decision]) => [projectKey(path), decision]));
  for (let folder = await realpath(cwd); ; folder = dirname(folder)) {
    const decision = decisions.get(projectKey(folder));
    if (typeof decision === "boolean" || dirname(folder) === folder) return decision === true;
  }
}

export function projectTrust({ agentDir, options }: EngineConfig, answers: Map<string, boolean>): ProjectTrust {
  return {
    has: async (cwd) =>
      options.projectTrust ?? answers.get(projectKey(cwd)) ?? savedTrust(agentDir, cwd).catch(() => false),
    grant: (cwd) => void answers.set(projectKey(cwd), true),
  };
}

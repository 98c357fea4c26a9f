import {
  type AgentSession,
  createAgentSessionFromServices,
  hasTrustRequiringProjectResources,
  SessionManager,
} from "@earendil-works/pi-coding-agent";
import type { SlashCommand } from "../../protocol/agent.ts";
import type { EngineConfig } from "../../protocol/engine-table.ts";
import { createServices } from "../runtime/services.ts";
import type { ServeEngineOptions } from "../serve-engine.ts";
import { isTrusted } from "../setup/context.ts";

type Question = EngineConfig & { cwd: string; earlierTrust?: boolean; disposable: boolean };

export function commandsOf({ extensionRunner, promptTemplates, resourceLoader }: AgentSession): SlashCommand[] {
  const command = (source: SlashCommand["source"], name: string, description?: string): SlashCommand => ({
    name,
    description,
    source,
  });
  return [
    ...extensionRunner
      .getRegisteredCommands()
      .map(({ invocationName, description }) => command("extension", invocationName, description)),
    ...promptTemplates.map(({ name, description }) => command("prompt", name, description)),
    ...resourceLoader.getSkills().skills.map(({ name, description }) => command("skill", `skill:${name}`, description)),
  ];
}

/** The commands that a session in this folder would start with. No session file is opened. */
export async function projectCommands(question: Question, setup: ServeEngineOptions): Promise<SlashCommand[] | null> {
  const runsProject = hasTrustRequiringProjectResources(question.cwd) && isTrusted(question);
  if (runsProject && !question.disposable) return null;
  if (runsProject && setup.ownsProcess) process.chdir(question.cwd);
  const services = await createServices(question, setup, question.cwd, runsProject);
  try {
    const { session } = await createAgentSessionFromServices({
      services,
      sessionManager: SessionManager.inMemory(question.cwd),
    });
    const commands = commandsOf(session);
    session.dispose();
    return commands;
  } finally {
    await services.modelRuntime.dispose();
  }
}

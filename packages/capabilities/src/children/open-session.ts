import { join } from "node:path";
import {
  type AgentSession,
  createAgentSession,
  DefaultResourceLoader,
  type ExtensionFactory,
  type ModelRuntime,
  SessionManager,
  SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { analyseCommand } from "@pi-workbench/policy";
import { CREDENTIAL_FILES } from "@pi-workbench/policy/types";
import { findHost } from "../frame/bus.ts";
import type { Frame } from "../frame/frame.ts";
import type { Tool } from "../frame/tool.ts";
import type { ChildPlan } from "./plan.ts";

/** The entry by which other pi clients, too, tell whose child a session is. */
const PARENT_ENTRY_TYPE = "pi_subagent_parent";

export const transcriptsFolder = (agentDir: string): string => join(agentDir, "workbench", "subagents");

function newTranscript({ agentDir, context: { sessionManager: parent } }: Frame, cwd: string): SessionManager {
  const folder = join(transcriptsFolder(agentDir), parent.getSessionId().replace(/[^\w-]/g, "_"));
  return SessionManager.create(cwd, folder, { parentSession: parent.getSessionFile() });
}

/** In any mode, and in a terminal that has no gate. */
const holdBashToReading =
  (agentDir: string): ExtensionFactory =>
  (pi) => {
    const secret = CREDENTIAL_FILES.map((name) => join(agentDir, name));
    pi.on("tool_call", async ({ toolName, input }, { cwd }) => {
      if (toolName !== "bash") return undefined;
      const analysis = await analyseCommand(String(Object(input).command), { cwd, readable: [], secret });
      if (analysis.effect === "read-only") return undefined;
      return { block: true, reason: `You may run only commands that provably just read in ${cwd}: ${analysis.why}.` };
    });
  };

/** Extensions get only a facade. The runtime behind it has the parent's logins, keys and extension providers. */
const modelRuntimeOf = ({ context }: Frame): ModelRuntime => Reflect.get(context.modelRegistry, "runtime");

interface Opening {
  /** The plan's folder, or its place in a worktree. */
  cwd: string;
  /** To carry on with. */
  transcript: string | undefined;
  ownTools: Tool[];
}

export async function openSession(
  frame: Frame,
  plan: ChildPlan,
  { cwd, transcript, ownTools }: Opening,
): Promise<AgentSession> {
  const { agentDir, context } = frame;
  const { name, resources } = plan;
  const hosts = findHost(frame.pi.events)?.forChild(cwd, plan.tools);
  const extensions: (ExtensionFactory | false | undefined)[] = [
    (pi) => frame.setUpChild(pi, { name, cwd, isolated: cwd !== plan.cwd }),
    plan.readOnly && holdBashToReading(agentDir),
    // Not before now: in a terminal, setting the child up is what makes the gate.
    (pi) => frame.gate?.forChild({ name, project: plan.inProject ? context.cwd : undefined })(pi),
    ...(hosts?.extensions ?? []),
  ];
  const sameFolder = cwd === plan.cwd;
  const resourceLoader = new DefaultResourceLoader({
    cwd,
    agentDir,
    // It is told everything, so it needs no settings and must find nothing.
    settingsManager: SettingsManager.inMemory({}, { projectTrusted: false }),
    noExtensions: true,
    noSkills: true,
    noThemes: true,
    noPromptTemplates: true,
    noContextFiles: sameFolder,
    additionalExtensionPaths: resources.extensions.map(({ path }) => path),
    extensionFactories: extensions.filter((factory) => typeof factory === "function"),
    skillsOverride: () => ({ skills: resources.skills, diagnostics: [] }),
    agentsFilesOverride: (found) => (sameFolder ? resources.contextFiles : found),
    systemPromptOverride: () => resources.systemPrompt,
    appendSystemPromptOverride: () => [...resources.appendedPrompts, plan.instructions],
  });
  await resourceLoader.reload();
  const { errors, runtime } = resourceLoader.getExtensions();
  // One of ours is a guard. The parent has already reported the user's own.
  const failed = errors.find(({ path }) => path.startsWith("<inline"));
  if (failed) throw new Error(`The child could not be set up: ${failed.error}`);
  // The runtime is the parent's, and must not gain another folder's providers.
  Object.assign(runtime, {
    pendingProviderRegistrations: [],
    pendingNativeProviderRegistrations: [],
    pendingVirtualModelRegistrations: [],
  });

  const { session } = await createAgentSession({
    cwd,
    agentDir,
    resourceLoader,
    modelRuntime: modelRuntimeOf(frame),
    settingsManager: resources.settings,
    sessionManager: transcript ? SessionManager.open(transcript, undefined, cwd) : newTranscript(frame, cwd),
    model: plan.model,
    thinkingLevel: plan.effort,
    tools: [...plan.tools, ...ownTools.map((tool) => tool.name)],
    excludeTools: ["mcp__*"],
    customTools: [...(hosts?.tools ?? []), ...frame.toolsForChildren(), ...ownTools],
  });
  session.subscribe((event) => {
    if (event.type === "message_end" && event.message.role === "assistant") hosts?.beforeTools(session);
  });
  if (!transcript) {
    session.sessionManager.appendCustomEntry(PARENT_ENTRY_TYPE, { parentId: context.sessionManager.getSessionId() });
    session.sessionManager.appendSessionInfo(name);
  }
  if (sameFolder && plan.inProject && !plan.readOnly) hosts?.includeInTurn(session);
  return session;
}

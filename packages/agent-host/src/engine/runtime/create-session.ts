import { modelsAreEqual } from "@earendil-works/pi-ai";
import {
  type AgentSession,
  type AgentSessionServices,
  type CreateAgentSessionFromServicesOptions,
  type CreateAgentSessionResult,
  createAgentSessionFromServices,
  resolveCliModel,
  resolveModelScopeWithDiagnostics,
} from "@earendil-works/pi-coding-agent";
import type { EngineOptions } from "../../protocol/engine-options.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Diagnostic, ModelRef } from "../../protocol/models.ts";
import { exactModel, isUsable } from "../models/availability.ts";
import { modelStartupSignal } from "./services.ts";

type SessionInputs = Pick<
  CreateAgentSessionFromServicesOptions,
  "services" | "sessionManager" | "sessionStartEvent" | "customTools"
> & { picked?: ModelRef | undefined };
type Selection = Pick<CreateAgentSessionFromServicesOptions, "model" | "thinkingLevel">;
type Scope = NonNullable<CreateAgentSessionFromServicesOptions["scopedModels"]>;
type Report = (diagnostic: Diagnostic) => void;

/** When there is no model, pi's session holds a placeholder. */
export function selectedModel({ model }: AgentSession): ModelRef | null {
  return model && model.provider !== "unknown" ? { provider: model.provider, id: model.id } : null;
}

async function resolveScope(services: AgentSessionServices, options: EngineOptions, report: Report): Promise<Scope> {
  const patterns = options.models ?? services.settingsManager.getEnabledModels() ?? [];
  if (patterns.length === 0) return [];
  const signal = modelStartupSignal(options);
  const { scopedModels, diagnostics } = await resolveModelScopeWithDiagnostics(patterns, services.modelRuntime, {
    signal,
  });
  for (const { type, message } of diagnostics) report({ level: type, message });
  return scopedModels;
}

/** The model that the session was last on or, for a new one, the user's default. */
function expectedModel({ services: { settingsManager }, sessionManager }: SessionInputs): ModelRef | undefined {
  const { model, messages } = sessionManager.buildSessionContext();
  if (model && messages.length > 0) return { provider: model.provider, id: model.modelId };
  const [provider, id] = [settingsManager.getDefaultProvider(), settingsManager.getDefaultModel()];
  return provider && id ? { provider, id } : undefined;
}

/** An empty selection leaves it to pi: the session's own model, then the user's default. */
async function selectModel(
  inputs: SessionInputs,
  options: EngineOptions,
  scope: Scope,
  report: Report,
): Promise<Selection> {
  const { services, sessionManager, picked } = inputs;
  const { modelRuntime } = services;
  if (picked) return { model: await exactModel(modelRuntime, picked) };
  if (options.model) {
    const { model, thinkingLevel, warning, error } = resolveCliModel({
      cliModel: options.model,
      cliThinking: options.thinkingLevel,
      inlineApiKey: options.apiKey !== undefined,
      modelRuntime,
    });
    if (error) throw new ProtocolError("model_unavailable", error);
    if (warning) report({ level: "warning", message: warning });
    return { model, thinkingLevel };
  }
  const expected = expectedModel(inputs);
  const saved = expected && (await exactModel(modelRuntime, expected));
  if (saved && !isUsable(modelRuntime, saved) && !options.models) return { model: saved };
  if (scope.length === 0 || sessionManager.buildSessionContext().messages.length > 0) return {};
  return scope.find(({ model }) => modelsAreEqual(model, saved)) ?? scope[0] ?? {};
}

export async function createSession(
  inputs: SessionInputs,
  options: EngineOptions,
  report: Report,
): Promise<CreateAgentSessionResult> {
  const scopedModels = await resolveScope(inputs.services, options, report);
  const { model, thinkingLevel } = await selectModel(inputs, options, scopedModels, report);
  if (options.apiKey !== undefined) {
    if (!model)
      throw new ProtocolError("model_unavailable", "`apiKey` needs `model` or `models`, to name its provider.");
    await inputs.services.modelRuntime.setRuntimeApiKey(model.provider, options.apiKey);
  }
  const created = await createAgentSessionFromServices({
    ...inputs,
    model,
    thinkingLevel: options.thinkingLevel ?? thinkingLevel,
    scopedModels,
    tools: options.tools,
    excludeTools: options.excludeTools,
    noTools: options.noTools,
  });
  // With no model at all the message is advice for the terminal, and a prompt gets its own error.
  if (created.modelFallbackMessage && selectedModel(created.session))
    report({ level: "warning", message: created.modelFallbackMessage });
  return created;
}

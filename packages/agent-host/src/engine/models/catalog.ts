import { mkdir } from "node:fs/promises";
import { type Api, getSupportedThinkingLevels, type Model } from "@earendil-works/pi-ai";
import { type AgentSessionServices, SessionManager } from "@earendil-works/pi-coding-agent";
import type { EngineConfig } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Catalog, ModelInfo } from "../../protocol/models.ts";
import { createSession, selectedModel } from "../runtime/create-session.ts";
import { preloadRequest } from "../runtime/preload.ts";
import { createServices, loadDiagnostics } from "../runtime/services.ts";
import type { ServeEngineOptions } from "../serve-engine.ts";

export function describeModel(model: Model<Api>): ModelInfo {
  const { provider, id, name, contextWindow } = model;
  return { provider, id, name, contextWindow, thinkingLevels: getSupportedThinkingLevels(model) };
}

async function outsideAnyProject<T>(
  config: EngineConfig,
  setup: ServeEngineOptions,
  use: (services: AgentSessionServices) => Promise<T>,
): Promise<T> {
  await mkdir(config.agentDir, { recursive: true });
  const services = await createServices(config, setup, config.agentDir, false);
  try {
    return await use(services);
  } finally {
    await services.modelRuntime.dispose();
  }
}

export function readCatalog(config: EngineConfig, setup: ServeEngineOptions): Promise<Catalog> {
  return outsideAnyProject(config, setup, async (services) => {
    const diagnostics = loadDiagnostics(services);
    // pi's choice of a default model is private, so let it make one. This session is never started.
    const sessionManager = SessionManager.inMemory(services.cwd);
    const { session } = await createSession({ services, sessionManager }, config.options, (d) => diagnostics.push(d));
    const { thinkingLevel, modelRuntime, model } = session;
    if (model && setup.ownsProcess) setImmediate(() => void preloadRequest(model.api));
    session.dispose();
    return {
      models: modelRuntime.getAvailableSnapshot().map(describeModel),
      providers: modelRuntime
        .getProviders()
        .filter(({ auth }) => auth.apiKey?.login)
        .map(({ id, name }) => ({ id, name })),
      defaultModel: selectedModel(session),
      defaultThinkingLevel: thinkingLevel,
      diagnostics,
    };
  });
}

export function saveKey(config: EngineConfig, setup: ServeEngineOptions, provider: string, key: string): Promise<void> {
  return outsideAnyProject(config, setup, async ({ modelRuntime }) => {
    await modelRuntime.login(provider, "api_key", {
      notify() {},
      async prompt({ type, message }) {
        if (type === "secret") return key;
        const text = `${provider} needs more than a key ("${message}"). Run /login in terminal pi to set it up.`;
        throw new ProtocolError("failed", text);
      },
    });
  });
}

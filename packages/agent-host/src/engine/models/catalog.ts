import { type Api, getSupportedThinkingLevels, type Model } from "@earendil-works/pi-ai";
import {
  type AgentSessionServices,
  resolveModelScopeWithDiagnostics,
  SessionManager,
} from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import { type Catalog, type ModelInfo, type ModelRef, modelKey } from "../../protocol/models.ts";
import { maskSecrets } from "../../storage/secrets.ts";
import { createSession, selectedModel } from "../runtime/create-session.ts";
import { preloadRequest } from "../runtime/preload.ts";
import { loadDiagnostics } from "../runtime/services.ts";
import { type SetupContext, withServices } from "../setup/context.ts";
import { listAccounts } from "./accounts.ts";
import { availableModel } from "./availability.ts";

/** A local server may first have to load the model. */
const TEST_LIMIT_MS = 120_000;

export function describeModel(model: Model<Api>): ModelInfo {
  const { provider, id, name, contextWindow, cost } = model;
  const price = { input: cost.input, output: cost.output };
  return { provider, id, name, contextWindow, price, thinkingLevels: getSupportedThinkingLevels(model) };
}

function listFavourites({ settingsManager, modelRuntime }: AgentSessionServices): Promise<Catalog["favourites"]> {
  return Promise.all(
    (settingsManager.getEnabledModels() ?? []).map(async (pattern) => {
      const { scopedModels } = await resolveModelScopeWithDiagnostics([pattern], modelRuntime);
      return { pattern, models: scopedModels.map(({ model }) => modelKey(model)) };
    }),
  );
}

export function readCatalog(context: SetupContext): Promise<Catalog> {
  return withServices(context, async (services) => {
    const diagnostics = loadDiagnostics(services);
    // pi's choice of a default model is private, so let it make one. This session is never started.
    const sessionManager = SessionManager.inMemory(services.cwd);
    const { session } = await createSession({ services, sessionManager }, context.options, (d) => diagnostics.push(d));
    const { thinkingLevel, modelRuntime, model } = session;
    if (model && context.setup.ownsProcess) setImmediate(() => void preloadRequest(model));
    session.dispose();
    const invalid = modelRuntime.getError();
    if (invalid) diagnostics.push({ level: "error", message: maskSecrets(invalid) });
    return {
      models: modelRuntime.getAvailableSnapshot().map(describeModel),
      accounts: await listAccounts(modelRuntime),
      favourites: await listFavourites(services),
      defaultModel: selectedModel(session),
      defaultThinkingLevel: thinkingLevel,
      diagnostics,
    };
  });
}

export function modelsWithoutAccount(context: SetupContext): Promise<ModelInfo[]> {
  return withServices(context, ({ modelRuntime }) =>
    modelRuntime
      .getModels()
      .filter(({ provider }) => !modelRuntime.hasConfiguredAuth(provider))
      .map(describeModel),
  );
}

/** One short request, by the route that a prompt takes. */
export function testModel(context: SetupContext, { model }: { model: ModelRef }): Promise<{ milliseconds: number }> {
  return withServices(context, async ({ modelRuntime }) => {
    const found = availableModel(modelRuntime, model);
    await preloadRequest(found);
    const started = performance.now();
    const { errorMessage } = await modelRuntime.completeSimple(
      found,
      { messages: [{ role: "user", content: "Reply with the word OK.", timestamp: Date.now() }] },
      { maxTokens: 16, maxRetries: 0, signal: AbortSignal.any([context.signal, AbortSignal.timeout(TEST_LIMIT_MS)]) },
    );
    if (errorMessage) throw new ProtocolError("failed", `${found.baseUrl}: ${errorMessage}`);
    return { milliseconds: Math.round(performance.now() - started) };
  });
}

// Given a model that it cannot use, pi takes another. Here the session keeps it, and prompts are refused.
import type { Api, Model } from "@earendil-works/pi-ai";
import type { AgentSession, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import { type ModelRef, modelKey } from "../../protocol/models.ts";

const NO_API = "unavailable";
const DISCOVERY_LIMIT_MS = 5000;

function unavailable(runtime: ModelRuntime, model: ModelRef): ProtocolError {
  const provider = runtime.getProvider(model.provider);
  const why = !provider
    ? `pi has no provider "${model.provider}". Add it`
    : runtime.hasConfiguredAuth(provider.id)
      ? `${provider.name} no longer lists it. Add it`
      : `there is no key or sign-in for ${provider.name}. Add one`;
  const text = `${modelKey(model)} is unavailable: ${why} in Settings, or choose another model.`;
  return new ProtocolError("model_unavailable", text);
}

export function availableModel(runtime: ModelRuntime, wanted: ModelRef): Model<Api> {
  const model = runtime.getModel(wanted.provider, wanted.id);
  if (!model || !runtime.hasConfiguredAuth(wanted.provider)) throw unavailable(runtime, wanted);
  return model;
}

/** Exactly this model or, if pi does not know it, a stand-in that only carries its name. */
export async function exactModel(runtime: ModelRuntime, { provider, id }: ModelRef): Promise<Model<Api>> {
  if (!runtime.getModel(provider, id) && runtime.hasConfiguredAuth(provider))
    await runtime.refresh({ providers: [provider], signal: AbortSignal.timeout(DISCOVERY_LIMIT_MS) });
  return (
    runtime.getModel(provider, id) ?? {
      provider,
      id,
      name: id,
      api: NO_API,
      baseUrl: "",
      reasoning: true,
      input: ["text"],
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
      contextWindow: 0,
      maxTokens: 0,
    }
  );
}

export const isUsable = (runtime: ModelRuntime, { api, provider }: Model<Api>): boolean =>
  api !== NO_API && runtime.hasConfiguredAuth(provider);

/** Throws why the session's model cannot be used. One that has come back takes its stand-in's place. */
export async function requireModel(session: AgentSession): Promise<void> {
  const { model, modelRuntime } = session;
  if (!model || isUsable(modelRuntime, model)) return;
  await modelRuntime.refresh({ allowNetwork: false });
  await session.setModel(availableModel(modelRuntime, model));
}

import type { Api, Model } from "@earendil-works/pi-ai";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import type { ModelRef } from "../../protocol/models.ts";
import { selectedModel } from "../runtime/create-session.ts";
import type { EngineContext } from "../session/engine-session.ts";
import { describeModel } from "./catalog.ts";

export function publishSelection(session: AgentSession, feed: EngineContext["feed"]): void {
  const { thinkingLevel, modelRuntime } = session;
  const registered = new Set(modelRuntime.getRegisteredProviderIds());
  const fromExtension = ({ provider }: Model<Api>): boolean => registered.has(provider);
  const extensionModels = modelRuntime.getAvailableSnapshot().filter(fromExtension).map(describeModel);
  feed.emit({ type: "set", fields: { model: selectedModel(session), thinkingLevel, extensionModels } });
}

export async function setModel(
  session: AgentSession,
  { provider, id }: ModelRef,
  feed: EngineContext["feed"],
): Promise<void> {
  const model = session.modelRuntime.getModel(provider, id);
  if (!model) throw new ProtocolError("model_unavailable", `There is no model ${provider}/${id}.`);
  await session.setModel(model);
  publishSelection(session, feed);
}

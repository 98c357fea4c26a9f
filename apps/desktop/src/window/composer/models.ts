import { type ModelInfo, type ModelRef, modelKey } from "@pi-workbench/agent-host/protocol";
import { useMemo } from "react";
import { client, useHost } from "../connection/host.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";

export const distinctModels = (...lists: ModelInfo[][]): ModelInfo[] => [
  ...new Map(lists.flat().map((info) => [modelKey(info), info])).values(),
];

export function chooseModel(session: string, { provider, id }: ModelRef): void {
  attempt(client.call("session.setModel", { session, model: { provider, id } }));
}

/** What is on offer, what the next prompt will go to, and what is known of that one. */
export function useModels(open: SessionModel): {
  offered: ModelInfo[];
  chosen: ModelRef | null;
  info: ModelInfo | undefined;
} {
  const catalog = useHost((host) => (host.catalog.status === "ready" ? host.catalog : undefined));
  const { model, extensionModels } = useSession(open, ({ model, extensionModels }) => ({ model, extensionModels }));
  const offered = useMemo(() => {
    const starred = new Set(catalog?.favourites.flatMap(({ models }) => models));
    return distinctModels(catalog?.models ?? [], extensionModels)
      .map((info) => ({ ...info, favourite: starred.has(modelKey(info)) }))
      .sort((a, b) => Number(b.favourite) - Number(a.favourite));
  }, [catalog, extensionModels]);
  const chosen = model ?? catalog?.defaultModel ?? null;
  return { offered, chosen, info: chosen ? offered.find((info) => modelKey(info) === modelKey(chosen)) : undefined };
}

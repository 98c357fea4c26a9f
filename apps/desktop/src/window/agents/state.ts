import { isUnderWay, type RunInfo, type SubagentInfo } from "@pi-workbench/capabilities/types";
import type { Status } from "@pi-workbench/ui-kit";
import { useMemo } from "react";
import { useIsLive, usePublished } from "../capabilities/published.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import type { AgentWords } from "./words.en.ts";

export type AgentStatus = keyof AgentWords["statuses"];

const MARKS: Partial<Record<AgentStatus, Status>> = {
  running: "running",
  waiting: "waiting",
  done: "done",
  succeeded: "done",
  replayed: "done",
  failed: "failed",
};
export const markOf = (status: AgentStatus): Status => MARKS[status] ?? "unfinished";

const newestFirst = (a: { startedAt: number }, b: { startedAt: number }): number => b.startedAt - a.startedAt;

/** Without an engine, whatever was last published as under way was cut short. */
function useSettled<Item extends SubagentInfo | RunInfo>(model: SessionModel, items: Item[]): Item[] {
  const isLive = useIsLive(model);
  return useMemo(
    () =>
      items
        .map((item) => (!isLive && isUnderWay(item.status) ? { ...item, status: "interrupted" } : item))
        .sort(newestFirst),
    [items, isLive],
  );
}

export function useSubagents(model: SessionModel): SubagentInfo[] {
  const byId = usePublished(model, "subagents");
  return useSettled(
    model,
    useMemo(() => Object.values(byId) as SubagentInfo[], [byId]),
  );
}

export function useRuns(model: SessionModel): RunInfo[] {
  return useSettled(model, usePrefixed<RunInfo>(model, "run:"));
}

export const usePrefixed = <Value>(model: SessionModel, prefix: string): Value[] =>
  useSession(model, ({ published }) =>
    Object.entries(published.workflows ?? {})
      .filter(([key]) => key.startsWith(prefix))
      .map(([, value]) => value as Value),
  );

/** The names of the children that wait for an approval. */
export const useAsking = (model: SessionModel): string[] =>
  useSession(model, ({ requests }) =>
    requests.flatMap((request) => (request.kind === "approval" && request.agent) || []),
  );

export const withAsking = (status: AgentStatus, name: string, asking: string[]): AgentStatus =>
  status === "running" && asking.includes(name) ? "waiting" : status;

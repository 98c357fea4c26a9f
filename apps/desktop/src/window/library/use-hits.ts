import { messageOf, type ParamsOf } from "@pi-workbench/agent-host/protocol";
import type { SearchHit } from "@pi-workbench/session-store/entries";
import { useEffect, useMemo, useRef, useState } from "react";
import type { AppTable } from "../../shared/app-table.ts";
import { clientOn, useHosts } from "../connection/hosts.ts";
import { INDEX_WAIT_MS } from "./filters.tsx";

export type MachineHit = SearchHit & { machine: string };

interface Answer {
  hits?: MachineHit[];
  error?: string;
}

export interface Hits {
  hits: MachineHit[] | undefined;
  /** Whether some machine has as many as were asked for. */
  hasMore: boolean;
  errors: { machine: string; error: string }[];
}

/** Searches every machine. Each has one search in flight, and answers in its own time. Equal ranks stand together. */
export function useHits(params: ParamsOf<AppTable["sessions.search"]>): Hits {
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const queues = useRef(new Map<string, Promise<void>>());
  // Answers are partial while an index is being built, so the search is made again as it grows.
  const revisions = useHosts((hosts) =>
    JSON.stringify(
      Object.values(hosts).map(({ machine, status, list }) => [machine, status.state, list.indexing?.done]),
    ),
  );
  const json = JSON.stringify(params);
  useEffect(() => {
    let wanted = true;
    const asked: typeof params = JSON.parse(json);
    async function ask(machine: string): Promise<void> {
      if (!wanted) return;
      const answer = await clientOn(machine)
        .call("sessions.search", { ...asked, waitMs: INDEX_WAIT_MS })
        .then(
          (hits) => ({ hits: hits.map((hit) => ({ ...hit, machine })) }),
          (error: unknown) => ({ error: messageOf(error) }),
        );
      setAnswers((all) => ({ ...all, [machine]: answer }));
    }
    for (const [machine] of JSON.parse(revisions) as [string][])
      queues.current.set(
        machine,
        Promise.resolve(queues.current.get(machine)).then(() => ask(machine)),
      );
    return () => {
      wanted = false;
    };
  }, [json, revisions]);
  return useMemo(() => {
    const all = Object.entries(answers);
    const ranked = all.flatMap(([, { hits = [] }]) => hits.map((hit, rank) => ({ hit, rank })));
    return {
      hits: all.some(([, { hits }]) => hits) ? ranked.sort((a, b) => a.rank - b.rank).map(({ hit }) => hit) : undefined,
      hasMore: all.some(([, { hits }]) => hits?.length === params.limit),
      errors: all.flatMap(([machine, { error }]) => (error ? [{ machine, error }] : [])),
    };
  }, [answers, params.limit]);
}

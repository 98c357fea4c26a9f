import { messageOf } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";

/** The last thing that this window tried in each session and that failed. */
export const useProblems = create<ReadonlyMap<string, string | undefined>>(() => new Map());

export function showProblem(session: string, message: string | undefined): void {
  useProblems.setState((problems) => new Map(problems).set(session, message), true);
}

export function reportFailure(session: string, work: Promise<unknown>): void {
  work.catch((error: unknown) => showProblem(session, messageOf(error)));
}

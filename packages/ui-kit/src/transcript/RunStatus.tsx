import type { ReactElement } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";
import { useNow } from "../foundation/use-now.ts";

export type ActiveRun =
  | { phase: "starting" | "working" | "compacting" | "summarising" | "shell"; since: number }
  | { phase: "retrying"; since: number; attempt: number; maxAttempts: number; retryAt: number };

const PHASES = {
  starting: "phaseStarting",
  working: "phaseWorking",
  compacting: "phaseCompacting",
  summarising: "phaseSummarising",
  shell: "phaseShell",
} as const;

export interface RunStatusProps {
  run: ActiveRun;
  /** Said in place of "Working". */
  doing?: string;
}

export function RunStatus({ run, doing }: RunStatusProps): ReactElement {
  const labels = useLabels();
  const now = useNow(1000);
  const seconds = Math.max(0, Math.floor((now - run.since) / 1000));
  return (
    <div className="pw-run">
      <StatusMark status="running" />
      {run.phase === "retrying"
        ? labels.phaseRetrying(run.attempt, run.maxAttempts, Math.max(0, Math.ceil((run.retryAt - now) / 1000)))
        : (run.phase === "working" && doing) || labels[PHASES[run.phase]]}
      <span
        className="pw-hint"
        aria-hidden
      >{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</span>
    </div>
  );
}

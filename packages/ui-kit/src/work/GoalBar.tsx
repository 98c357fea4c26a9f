import { Pause, Play, Target, X } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { dollars } from "../foundation/numbers.ts";

export interface GoalBarProps {
  objective: string;
  status: "active" | "paused" | "blocked" | "done" | "exhausted";
  /** The evidence that it is done, or what blocks it. */
  report?: string;
  turns: number;
  maxTurns: number;
  cost: number;
  maxCost: number;
  onAction(action: "pause" | "resume" | "clear"): void;
}

export function GoalBar({ objective, status, report, onAction, ...budget }: GoalBarProps): ReactElement {
  const { work } = useLabels();
  const active = status === "active";
  return (
    <section className="pw-strip" aria-label={work.goal} data-status={status}>
      <div className="pw-strip-line">
        <div>
          <Target />
          <strong>{work.goalState[status]}</strong>
          <span className="pw-truncate" title={objective}>
            {objective}
          </span>
        </div>
        <span className="pw-hint">
          {work.goalTurns(budget.turns, budget.maxTurns)}
          {budget.cost > 0 && ` · ${dollars(budget.cost)} / ${dollars(budget.maxCost)}`}
        </span>
        {status !== "done" && (
          <IconButton
            label={active ? work.pauseGoal : work.resumeGoal}
            onClick={() => onAction(active ? "pause" : "resume")}
          >
            {active ? <Pause /> : <Play />}
          </IconButton>
        )}
        <IconButton label={work.clearGoal} onClick={() => onAction("clear")}>
          <X />
        </IconButton>
      </div>
      {report && <p tabIndex={0}>{report}</p>}
    </section>
  );
}

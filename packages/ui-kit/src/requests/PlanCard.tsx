import type { ReactElement } from "react";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useAction } from "../foundation/use-action.ts";
import { RequestCard } from "./RequestCard.tsx";

export function PlanCard({ onExecute }: { onExecute(where: "here" | "fresh"): unknown }): ReactElement {
  const labels = useLabels();
  const { busy, error, run } = useAction();
  return (
    <RequestCard
      label={labels.planReady}
      title={
        <>
          <strong>{labels.planReady}</strong>
          {labels.planHint}
        </>
      }
      error={error}
    >
      <div className="pw-actions">
        <Button disabled={busy} onClick={() => run(() => onExecute("fresh"))}>
          {labels.executeFresh}
        </Button>
        <Button variant="primary" disabled={busy} onClick={() => run(() => onExecute("here"))}>
          {labels.executePlan}
        </Button>
      </div>
    </RequestCard>
  );
}

import type { Problem } from "@pi-workbench/session-store/entries";
import type { ReactElement } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useAction } from "../foundation/use-action.ts";

export interface DamageNoticeProps {
  problems: Problem[];
  onRepair(): unknown;
  /** Offered only if pi can carry on without a repair. */
  onDismiss?(): void;
}

const MAX_LISTED = 20;

export function DamageNotice({ problems, onRepair, onDismiss }: DamageNoticeProps): ReactElement {
  const labels = useLabels();
  const { busy, error, run } = useAction();
  const serious = problems.some(({ affectsPi }) => affectsPi);
  const lines = problems.slice(0, MAX_LISTED).map(({ line, message }) => labels.problemAt(line, message));
  return (
    <Banner
      level={serious ? "warning" : "info"}
      title={serious ? labels.damaged : labels.slightlyDamaged}
      action={
        <Button disabled={busy} onClick={() => run(onRepair)}>
          {labels.repair}
        </Button>
      }
      onDismiss={serious ? undefined : onDismiss}
    >
      {error ??
        [...lines, ...(problems.length > MAX_LISTED ? [labels.others(problems.length - MAX_LISTED)] : [])].join("\n")}
    </Banner>
  );
}

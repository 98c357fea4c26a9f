import { Check, CircleDashed, CircleX, Hand, LoaderCircle } from "lucide-react";
import type { AnimationEvent, ReactElement } from "react";
import { useLabels } from "./KitProvider.tsx";

const MARKS = {
  running: [LoaderCircle, "statusRunning"],
  waiting: [Hand, "statusWaiting"],
  done: [Check, "statusDone"],
  failed: [CircleX, "statusFailed"],
  unfinished: [CircleDashed, "statusUnfinished"],
} as const;

export type Status = keyof typeof MARKS;

/** Each step redraws all that lies between the marks that moved, so they all step in the same frame. */
function keepInStep({ currentTarget }: AnimationEvent): void {
  for (const animation of currentTarget.getAnimations()) animation.startTime = 0;
}

export function StatusMark({ status }: { status: Status }): ReactElement {
  const [Icon, label] = MARKS[status];
  const name = useLabels()[label];
  return (
    <span
      className="pw-status"
      data-status={status}
      role="img"
      aria-label={name}
      title={name}
      onAnimationStart={keepInStep}
    >
      <Icon />
    </span>
  );
}

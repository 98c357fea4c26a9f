import {
  AppWindow,
  Check,
  Circle,
  CircleDashed,
  Hand,
  LoaderCircle,
  Moon,
  PanelsTopLeft,
  SquareDashedBottomCode,
  SquareTerminal,
  SquareX,
} from "lucide-react";
import type { ReactElement } from "react";

const LOCATIONS = {
  app: AppWindow,
  terminal: SquareTerminal,
  "pane-attached": PanelsTopLeft,
  "pane-detached": SquareDashedBottomCode,
  "pane-dead": SquareX,
};

/** Each with the status whose colour it takes. */
const ACTIVITIES = {
  running: [LoaderCircle, "running"],
  waiting: [Hand, "waiting"],
  sleeping: [Moon, "unfinished"],
  idle: [Circle, "unfinished"],
  finished: [Check, "done"],
  interrupted: [CircleDashed, "unfinished"],
} as const;

export interface RuntimeMarksProps {
  location: keyof typeof LOCATIONS;
  locationLabel: string;
  activity: keyof typeof ACTIVITIES;
  activityLabel: string;
  /** Adds a question mark. Say so in `locationLabel` too. */
  guess?: boolean;
}

/** Where a session runs and what it is doing, as two separate marks. */
export function RuntimeMarks({
  location,
  locationLabel,
  activity,
  activityLabel,
  guess,
}: RuntimeMarksProps): ReactElement {
  const Place = LOCATIONS[location];
  const [Doing, status] = ACTIVITIES[activity];
  return (
    <span className="pw-runtime-marks">
      <span
        className="pw-runtime-place"
        data-location={location}
        role="img"
        aria-label={locationLabel}
        title={locationLabel}
      >
        {guess && "?"}
        <Place />
      </span>
      <span className="pw-status" data-status={status} role="img" aria-label={activityLabel} title={activityLabel}>
        <Doing />
      </span>
    </span>
  );
}

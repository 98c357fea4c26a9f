import { AlarmClock, Repeat, X } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface ScheduleListProps {
  /** `when` is the schedule as the user typed it. */
  jobs: { id: number; prompt: string; when: string; repeats: boolean; nextAt: number }[];
  onRemove(id: number): void;
}

export function ScheduleList({ jobs, onRemove }: ScheduleListProps): ReactElement {
  const { work, locale, removeNamed } = useLabels();
  const timeOf = (at: number): string => {
    const today = new Date(at).toDateString() === new Date().toDateString();
    return new Date(at).toLocaleString(locale, { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  };
  return (
    <ul className="pw-strip" aria-label={work.scheduled}>
      {jobs.map(({ id, prompt, when, repeats, nextAt }) => (
        <li key={id} className="pw-strip-line">
          <div>
            {repeats ? <Repeat /> : <AlarmClock />}
            <span className="pw-truncate" title={prompt}>
              {prompt}
            </span>
          </div>
          <span className="pw-hint">
            {repeats && `${when} · `}
            {work.nextAt(timeOf(nextAt))}
          </span>
          <IconButton label={removeNamed(prompt)} onClick={() => onRemove(id)}>
            <X />
          </IconButton>
        </li>
      ))}
    </ul>
  );
}

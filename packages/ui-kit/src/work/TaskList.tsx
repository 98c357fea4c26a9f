import { ChevronRight, Circle, CircleCheck, CircleDot, CircleMinus, CircleSlash, ListChecks, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

const MARKS = {
  pending: Circle,
  in_progress: CircleDot,
  blocked: CircleSlash,
  done: CircleCheck,
  dropped: CircleMinus,
};

export interface TaskListProps {
  tasks: { id: number; title: string; status: keyof typeof MARKS; note?: string }[];
  /** It stays folded unless the user opens it, as when something else needs the room. */
  compact?: boolean;
  onClear(): void;
}

/** The agent's list of work. It folds by itself once nothing is left. */
export function TaskList({ tasks, compact, onClear }: TaskListProps): ReactElement {
  const { work } = useLabels();
  const [opened, setOpened] = useState<boolean>();
  const counted = tasks.filter(({ status }) => status !== "dropped");
  const done = counted.filter(({ status }) => status === "done").length;
  const open = opened ?? (!compact && done < counted.length);
  return (
    <section className="pw-strip" aria-label={work.tasks}>
      <div className="pw-strip-line">
        <button type="button" aria-expanded={open} onClick={() => setOpened(!open)}>
          <ListChecks />
          <strong>{work.tasks}</strong>
          <span className="pw-hint">{work.tasksDone(done, counted.length)}</span>
          {!open && <span className="pw-truncate">{tasks.find(({ status }) => status === "in_progress")?.title}</span>}
          <ChevronRight className="pw-chevron" />
        </button>
        <IconButton label={work.clearTasks} onClick={onClear}>
          <X />
        </IconButton>
      </div>
      {open && (
        <ol className="pw-tasks" tabIndex={0}>
          {tasks.map(({ id, title, status, note }) => {
            const Mark = MARKS[status];
            return (
              <li key={id} data-status={status}>
                <Mark role="img" aria-label={work.taskState[status]} />
                <span>
                  {title} {note && <span className="pw-hint">{note}</span>}
                </span>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}

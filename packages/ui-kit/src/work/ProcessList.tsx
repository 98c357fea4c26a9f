import { ExternalLink, Square } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { type Status, StatusMark } from "../foundation/StatusMark.tsx";
import { useNow } from "../foundation/use-now.ts";

export interface ListedProcess {
  id: string;
  title: string;
  command: string;
  state: "running" | "exited" | "failed" | "killed" | "timed_out";
  exitCode?: number;
  startedAt: number;
  endedAt?: number;
  /** Only `http` and `https` addresses become links. */
  urls: string[];
}

export interface ProcessListProps {
  processes: ListedProcess[];
  selected?: string;
  onSelect(id: string): void;
  onStop(id: string): void;
}

const MARKS: Record<ListedProcess["state"], Status> = {
  running: "running",
  exited: "done",
  failed: "failed",
  killed: "unfinished",
  timed_out: "failed",
};

function clock(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function ProcessList({ processes, selected, onSelect, onStop }: ProcessListProps): ReactElement {
  const { work } = useLabels();
  const now = useNow(1000);
  return (
    <ul className="pw-processes" aria-label={work.processes}>
      {processes.map(({ id, title, command, state, exitCode, startedAt, endedAt = now, urls }) => (
        <li key={id} data-selected={id === selected || undefined}>
          <button type="button" aria-current={id === selected} title={command} onClick={() => onSelect(id)}>
            <StatusMark status={MARKS[state]} />
            <strong className="pw-truncate">{title}</strong>
            <span className="pw-hint">
              {state === "failed" && exitCode !== undefined ? work.exitCode(exitCode) : work.processState[state]}
              {` · ${clock(endedAt - startedAt)}`}
            </span>
          </button>
          {state === "running" && (
            <>
              <IconButton label={work.stopNamed(title)} onClick={() => onStop(id)}>
                <Square />
              </IconButton>
              {urls
                .filter((url) => /^https?:\/\//.test(url))
                .map((url) => (
                  <a key={url} href={url} target="_blank" rel="noreferrer">
                    <span className="pw-truncate">{url}</span>
                    <ExternalLink />
                  </a>
                ))}
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

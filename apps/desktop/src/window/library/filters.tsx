import { Banner } from "@pi-workbench/ui-kit";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { projectChoices } from "./project-choices.ts";

export interface Scope {
  project: string;
  /** Counting today. 0 is all time. */
  days: number;
}

export function scopeParams({ project, days }: Scope): { project?: string; since?: number } {
  const start = new Date();
  start.setHours(0, 0, 0, 0);
  return { project: project || undefined, since: days ? start.setDate(start.getDate() - days + 1) : undefined };
}

export function Select({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: [value: string, name: string][];
  onChange(value: string): void;
}): ReactElement {
  return (
    <select className="pw-input" aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function ScopeFilters({
  scope,
  onChange,
}: {
  scope: Scope;
  onChange(changes: Partial<Scope>): void;
}): ReactElement {
  const w = words();
  const sessions = useHost(({ list }) => list.sessions);
  const projects = useMemo(() => projectChoices(sessions.map(({ cwd }) => cwd)), [sessions]);
  return (
    <>
      <Select
        label={w.project}
        value={scope.project}
        options={[["", w.allProjects], ...projects]}
        onChange={(project) => onChange({ project })}
      />
      <Select
        label={w.period}
        value={String(scope.days)}
        options={Object.entries(w.periods)}
        onChange={(days) => onChange({ days: Number(days) })}
      />
    </>
  );
}

/** While the index is being built, a screen takes a partial answer after this long. */
export const INDEX_WAIT_MS = 300;

/** Changes as the index grows, and when it is whole. */
export const useIndexRevision = (): number | undefined => useHost(({ list }) => list.indexing?.done);

export function IndexingNotice(): ReactNode {
  const indexing = useHost(({ list }) => list.indexing);
  return (
    indexing && (
      <Banner level="info" silent>
        {words().indexing(indexing.done, indexing.total)}
      </Banner>
    )
  );
}

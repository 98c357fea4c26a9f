import { projectKey } from "../entries/project.ts";
import type { SearchFilters, UsageReport, UsageTotals } from "../entries/reports.ts";
import type { CacheDatabase } from "../indexing/database.ts";

export type UsageFilters = Pick<SearchFilters, "since" | "until" | "project">;

// A call belongs to the oldest session that has it. Every time zone's day starts on a quarter of an hour.
// The calls are read in the table's order, since looking each one up is slow once the table outgrows the cache.
const QUERY = `
  WITH copied AS MATERIALIZED (
    SELECT fingerprint, file AS owner, min(created) FROM calls JOIN files ON files.id = file
    GROUP BY fingerprint HAVING count(*) > 1)
  SELECT time / 900000 AS quarter, model, project, cwd, count(*) AS calls, total(cost) AS cost,
    total(input) AS input, total(output) AS output, total(cacheRead) AS cacheRead, total(cacheWrite) AS cacheWrite
  FROM files CROSS JOIN calls ON files.id = file LEFT JOIN copied USING (fingerprint)
  WHERE coalesce(owner, file) = file AND time >= :since AND time < :until AND (:project IS NULL OR project = :project)
  GROUP BY quarter, model, project`;

type Row = Omit<UsageTotals, "tokens"> & { quarter: number; model: string; project: string; cwd: string };

function sum(rows: Row[]): UsageTotals {
  const of = (field: keyof Omit<UsageTotals, "tokens">): number => rows.reduce((total, row) => total + row[field], 0);
  const [input, output, cacheRead, cacheWrite] = [of("input"), of("output"), of("cacheRead"), of("cacheWrite")];
  // Rounded well below a cent, to drop the noise of adding floats.
  const cost = Math.round(of("cost") * 1e9) / 1e9;
  return {
    cost,
    tokens: input + output + cacheRead + cacheWrite,
    input,
    output,
    cacheRead,
    cacheWrite,
    calls: of("calls"),
  };
}

function localDay({ quarter }: Row): string {
  const date = new Date(quarter * 900_000);
  return `${date.getFullYear()}-${String(date.getMonth() + 1).padStart(2, "0")}-${String(date.getDate()).padStart(2, "0")}`;
}

const costliestFirst = (a: UsageTotals, b: UsageTotals): number => b.cost - a.cost || b.tokens - a.tokens;

export function usageReport(
  database: CacheDatabase,
  { since = -8.64e15, until = 8.64e15, project }: UsageFilters,
): UsageReport {
  const rows = database
    .sql(QUERY)
    .all({ since, until, project: project === undefined ? null : projectKey(project) }) as unknown as Row[];
  const by = (key: (row: Row) => string): [string, Row[]][] => [...Map.groupBy(rows, key)];
  return {
    total: sum(rows),
    byDay: by(localDay)
      .map(([day, group]) => ({ day, ...sum(group) }))
      .sort((a, b) => (a.day < b.day ? -1 : 1)),
    byModel: by((row) => row.model)
      .map(([model, group]) => ({ model, ...sum(group) }))
      .sort(costliestFirst),
    byProject: by((row) => row.project)
      .map(([, group]) => ({ project: group[0]?.cwd ?? "", ...sum(group) }))
      .sort(costliestFirst),
  };
}

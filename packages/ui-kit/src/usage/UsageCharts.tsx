import { projectName, type UsageReport } from "@pi-workbench/session-store/entries";
import type { ReactElement } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { dollars, shortCount } from "../foundation/numbers.ts";
import { DayChart } from "./DayChart.tsx";

export interface UsageChartsProps {
  report: UsageReport;
  measure: "cost" | "tokens";
}

const MAX_RANKED = 10;

function Ranking({
  label,
  rows,
  format,
}: {
  label: string;
  rows: { name: string; title: string; value: number }[];
  format(value: number): string;
}): ReactElement {
  const labels = useLabels();
  const sorted = rows.toSorted((a, b) => b.value - a.value);
  const rest = sorted.splice(MAX_RANKED);
  if (rest.length > 0)
    sorted.push({
      name: labels.others(rest.length),
      title: "",
      value: rest.reduce((sum, { value }) => sum + value, 0),
    });
  const highest = Math.max(...sorted.map(({ value }) => value)) || 1;
  return (
    <section className="pw-chart">
      <h2>{label}</h2>
      <ol className="pw-ranking">
        {sorted.map(({ name, title, value }) => (
          <li key={title} title={title}>
            <div className="pw-chart-line">
              <span className="pw-truncate">{name}</span>
              <span>{format(value)}</span>
            </div>
            <i style={{ width: `${(value / highest) * 100}%` }} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function UsageCharts({ report: { total, byDay, byModel, byProject }, measure }: UsageChartsProps): ReactElement {
  const labels = useLabels();
  const format = measure === "cost" ? dollars : shortCount;
  const cached = total.cacheRead / (total.input + total.cacheRead + total.cacheWrite || 1);
  const headlines = [
    [labels.cost, dollars(total.cost)],
    [labels.tokens, shortCount(total.tokens)],
    [labels.modelCalls, shortCount(total.calls)],
    [labels.fromCache, `${Math.round(cached * 100)}%`],
  ];
  return (
    <div className="pw-usage">
      <dl>
        {headlines.map(([name, figure]) => (
          <div key={name} className="pw-chart">
            <dt className="pw-hint">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <DayChart
        label={labels.byDay}
        format={format}
        days={byDay.map((row) => ({ day: row.day, value: row[measure] }))}
      />
      <div>
        <Ranking
          label={labels.byModel}
          format={format}
          rows={byModel.map((row) => ({ name: row.model, title: row.model, value: row[measure] }))}
        />
        <Ranking
          label={labels.byProject}
          format={format}
          rows={byProject.map((row) => ({
            name: projectName(row.project) || labels.noProject,
            title: row.project,
            value: row[measure],
          }))}
        />
      </div>
    </div>
  );
}

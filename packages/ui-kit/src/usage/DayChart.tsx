import { type ReactElement, useState } from "react";

export interface DayChartProps {
  label: string;
  /** Only days that have something, oldest first, as `YYYY-MM-DD`. */
  days: { day: string; value: number }[];
  format(value: number): string;
}

const DAY_MS = 86_400_000;
const MAX_BARS = 120;

const isoDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Quiet days are kept as gaps. Over a long span a bar stands for whole weeks. */
function toBars(days: DayChartProps["days"]): { name: string; value: number }[] {
  const [first = 0, last = 0] = [days[0], days.at(-1)].map((end) => Date.parse(end?.day ?? "") || 0);
  const span = (last - first) / DAY_MS + 1;
  const step = (span <= MAX_BARS ? 1 : Math.ceil(span / MAX_BARS / 7) * 7) * DAY_MS;
  const bars = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => {
    const start = first + index * step;
    return {
      name: step === DAY_MS ? isoDay(start) : `${isoDay(start)} – ${isoDay(Math.min(last, start + step - DAY_MS))}`,
      value: 0,
    };
  });
  for (const { day, value } of days) {
    const bar = bars[Math.floor((Date.parse(day) - first) / step)];
    if (bar) bar.value += value;
  }
  return bars;
}

export function DayChart({ label, days, format }: DayChartProps): ReactElement {
  const [pointed, setPointed] = useState<number>();
  const bars = toBars(days);
  const highest = bars.reduce((best, bar) => (bar.value > best.value ? bar : best));
  const shown = bars[pointed ?? -1] ?? highest;
  return (
    <section className="pw-chart">
      <div className="pw-chart-line">
        <h2>{label}</h2>
        {days.length > 0 && <span className="pw-hint">{`${shown.name} · ${format(shown.value)}`}</span>}
      </div>
      <ol className="pw-days" onPointerLeave={() => setPointed(undefined)}>
        {days.length > 0 &&
          bars.map((bar, index) => (
            <li key={bar.name} data-shown={bar === shown || undefined} onPointerEnter={() => setPointed(index)}>
              <i style={{ height: `${(bar.value / (highest.value || 1)) * 100}%` }} />
              <span className="pw-visually-hidden">{`${bar.name}: ${format(bar.value)}`}</span>
            </li>
          ))}
      </ol>
      <div className="pw-chart-line pw-hint" aria-hidden>
        <span>{days[0]?.day}</span>
        <span>{days.length > 1 && days.at(-1)?.day}</span>
      </div>
    </section>
  );
}

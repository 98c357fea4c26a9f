export interface Row {
  name: string;
  ours: number;
  peer?: number;
  unit: "ms" | "MB" | "kB" | "%" | "";
  /** How many times better than the peer it should be. */
  ratioGoal?: number;
  /** What it should stay under. */
  limit?: number;
}

export function percentile(values: number[], fraction: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] ?? Number.NaN
  );
}

export const median = (values: number[]): number => percentile(values, 0.5);

const figure = (value: number): string => (value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString("en"));

export function printTable(title: string, peerName: string, rows: Row[]): void {
  console.log(`\n### ${title}\n\n| Case | ${peerName} | Ours | Ratio | Goal |\n| --- | --: | --: | --: | --- |`);
  for (const { name, ours, peer, unit, ratioGoal, limit } of rows) {
    const ratio = peer === undefined || ours === 0 ? undefined : peer / ours;
    const met = ratioGoal ? (ratio ?? 0) >= ratioGoal : ours <= (limit ?? 0);
    const goal = ratioGoal ? `${ratioGoal}x` : limit === undefined ? "" : `under ${figure(limit)} ${unit}`;
    const cells = [
      name,
      peer === undefined ? "" : `${figure(peer)} ${unit}`,
      `${figure(ours)} ${unit}`,
      ratio ? `${figure(ratio)}x` : "",
      goal && `${goal}: ${met ? "met" : "**missed**"}`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}

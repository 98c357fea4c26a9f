export function shortCount(count: number): string {
  const [size, suffix] = (
    [
      [1e9, "B"],
      [1e6, "M"],
      [1e3, "k"],
    ] as const
  ).find(([unit]) => count >= unit) ?? [1, ""];
  return `${Number((count / size).toPrecision(3))}${suffix}`;
}

/** A single call often costs less than a cent. */
export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2).replace(/\B(?=(\d{3})+\.)/g, ",")}`;
}

const MINUTES_IN = [525_600, 43_200, 1440, 60, 1];

/** In the largest whole unit, given the names of a year, month, day, hour and minute. */
export function ageIn(milliseconds: number, units: string[], justNow: string): string {
  const minutes = milliseconds / 60_000;
  const unit = MINUTES_IN.findIndex((size) => minutes >= size);
  return unit === -1 ? justNow : `${Math.floor(minutes / (MINUTES_IN[unit] ?? 1))}${units[unit]}`;
}

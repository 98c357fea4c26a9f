// One key per item, so that two tabs never overwrite each other's.

export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Over the browser's quota. It is still in memory, and on its way to the host.
  }
}

export function kept<T>(key: string): T | undefined {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

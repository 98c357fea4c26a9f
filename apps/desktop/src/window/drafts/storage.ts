// One key per item, so that two tabs never overwrite each other's.

/** False over the browser's quota. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function kept<T>(key: string): T | undefined {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

import type { Usage } from "@earendil-works/pi-ai";

const KINDS = ["input", "output", "cacheRead", "cacheWrite"] as const;

export function noUsage(): Usage {
  const zeros = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  return { ...zeros, totalTokens: 0, cost: { ...zeros, total: 0 } };
}

export function addUsage(sum: Usage, more: Usage): void {
  for (const kind of KINDS) {
    sum[kind] += more[kind];
    sum.totalTokens += more[kind];
    sum.cost[kind] += more.cost[kind];
  }
  sum.cost.total += more.cost.total;
}

export const spent = ({ cost, tokens }: { cost: number; tokens: number }): string =>
  `${tokens} tokens, $${cost.toFixed(4)}`;

import type { Api, Model, Usage } from "@earendil-works/pi-ai";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const ROLL_UP_EVERY_MS = 5000;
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

/** Adds what children spend to the parent's session, a few seconds' worth to an entry, so that a large run adds few. */
export class RollUp {
  readonly #pi: ExtensionAPI;
  readonly #unrecorded = new Map<string, { provider: string; model: string; usage: Usage }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
  }

  add({ provider, id: model }: Model<Api>, usage: Usage): void {
    const sum = this.#unrecorded.get(`${provider}/${model}`) ?? { provider, model, usage: noUsage() };
    addUsage(sum.usage, usage);
    this.#unrecorded.set(`${provider}/${model}`, sum);
    this.#timer ??= setTimeout(() => this.record(), ROLL_UP_EVERY_MS).unref();
  }

  record(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const sum of this.#unrecorded.values()) this.#pi.appendUsage({ kind: "subagent", ...sum });
    this.#unrecorded.clear();
  }
}

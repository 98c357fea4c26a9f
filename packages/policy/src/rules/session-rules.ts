import { isDeepStrictEqual } from "node:util";
import type { Rule } from "../types/rule.ts";

/** Rules allowed "for this session". They live in memory only. */
export class SessionRules {
  #rules: Rule[] = [];

  list(): Rule[] {
    return [...this.#rules];
  }

  add(rules: Rule[]): void {
    for (const rule of rules) {
      this.revoke(rule);
      this.#rules.push(rule);
    }
  }

  revoke(rule: Rule): void {
    this.#rules = this.#rules.filter((other) => !isDeepStrictEqual(other, rule));
  }
}
